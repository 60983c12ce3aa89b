free-and-lay-off:
  widget: exercise
  task: play
  goal: finish
  table: B4 J B6 | R11 Y11 K11
  rack: B5 Y2
  guided: true

free-and-meld:
  widget: exercise
  task: play
  goal: finish
  table: R7 B7 Y7 J
  rack: K7 Y2 Y3 B12

free-and-bridge:
  widget: exercise
  task: play
  goal: finish
  table: R2 J R4 | K8 K9 K10
  rack: R3 K12 B6

two-okeys-alone:
  widget: exercise
  task: is-legal
  table: Y4 Y5 Y6
  rack: J J K3
  moves: [{do: meld, tiles: J J}]
  expect: {answer: false}

two-okeys-and-a-tile:
  widget: exercise
  task: play
  goal: finish
  table: R5 B5 J K5
  rack: Y5 J B12 K1

caught-with-it:
  widget: exercise
  task: count-penalty
  rack: J B3 K6
  expect: {answer: 110}

last-tile-exchange:
  widget: exercise
  task: can-place
  meld: R4 J R6
  tile: R5
  rack: R5
  expect: {answer: true}

okey-finish:
  widget: exercise
  task: play
  goal: finish-okey
  table: R9 B9 J | K3 K4 K5
  rack: Y9 K9 K6
