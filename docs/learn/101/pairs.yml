identical:
  widget: exercise
  task: is-meld
  tiles: B8 B8
  guided: true
  expect: {answer: true}

make-a-pair:
  widget: exercise
  task: pick-meld
  tiles: Y11
  choices: R11 Y11 Y12 J K11
  expect: {answer: Y11 J}

count-them:
  widget: exercise
  task: count-pairs
  rack: R2 R2 R7 B7 B10 B10 Y4 Y5 K13 K13 J
  expect: {answer: 4}

low-but-enough:
  widget: exercise
  task: can-open
  rack: R1 R1 B2 B2 Y3 Y3 K5 K5 R6 J B12
  expect: {answer: true}

no-mixing:
  widget: exercise
  task: is-legal
  opened: none
  rack: R3 R3 B6 B6 Y9 Y9 K1 K1 R11 R12 R13 B2
  moves:
    - {do: meld, tiles: R3 R3}
    - {do: meld, tiles: B6 B6}
    - {do: meld, tiles: Y9 Y9}
    - {do: meld, tiles: K1 K1}
    - {do: meld, tiles: R11 R12 R13}
  expect: {answer: false}
  mistakes: [{answer: true, reason: mixed-opening}]

open-with-pairs:
  widget: exercise
  task: play
  goal: open-pairs
  rack: R4 B9 K2 Y12 R4 K7 J B9 Y1 K2 Y12 R10

no-runs-after:
  widget: exercise
  task: is-legal
  opened: pairs
  table: R4 R4 | B9 B9 | K2 K2 | Y12 Y12 | R8 R8
  rack: Y5 Y6 Y7 K10 B1
  moves: [{do: meld, tiles: Y5 Y6 Y7}]
  expect: {answer: false}
  mistakes: [{answer: true, reason: pair-opener}]

join-the-pairs:
  widget: exercise
  task: is-legal
  table: R10 R11 R12 | R4 R4 | B9 B9 | K2 K2 | Y12 Y12 | R8 R8
  rack: K11 K11 B3 Y6
  moves:
    - {do: meld, tiles: K11 K11}
    - {do: discard, tile: Y6}
  expect: {answer: true}
