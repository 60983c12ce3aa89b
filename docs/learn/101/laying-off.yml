ends-of-a-run:
  widget: exercise
  task: pick-fits
  table: R4 R5 R6
  rack: R3 B7 R7 R5 R9
  guided: true
  expect: {answer: R3 R7}

after-thirteen:
  widget: exercise
  task: can-place
  meld: R11 R12 R13
  tile: R1
  expect: {answer: false}
  mistakes: [{answer: true, reason: no-wrap}]

fourth-colour:
  widget: exercise
  task: pick-fits
  table: R9 B9 Y9
  rack: R9 K9 K10 B8 Y9
  expect: {answer: K9}

closed-melds:
  widget: verdict
  op: place
  cases:
    - {meld: R9 B9 Y9 K9, tile: R9, expect: {reason: meld-full}}
    - {meld: B4 B4, tile: B5, expect: {reason: pair-closed}}
    - {meld: Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10 Y11 Y12 Y13, tile: Y1, expect: {reason: meld-full}}

whole-table:
  widget: exercise
  task: pick-fits
  table: B1 B2 B3 | R7 B7 Y7 K7 | Y10 Y10 | R12 Y12 K12
  rack: B4 R7 Y11 B12 B13 K10 K12
  expect: {answer: B4 B12}

not-yet:
  widget: exercise
  task: can-place
  opened: none
  meld: K5 K6 K7
  tile: K8
  expect: {answer: false}
  mistakes: [{answer: true, reason: not-opened}]

one-after-another:
  widget: exercise
  task: play
  goal: lay-off
  count: 3
  table: Y5 Y6 Y7 | R2 B2 K2
  rack: Y9 Y2 Y8 K11 B6
  mistakes: [{answer: [{do: place, tile: Y9, to: 1}], reason: not-adjacent}]

open-then-lay-off:
  widget: exercise
  task: is-legal
  opened: none
  table: B5 B6 B7
  rack: R11 R12 R13 Y11 Y12 Y13 K8 K9 K10 B8 Y1
  moves:
    - {do: meld, tiles: R11 R12 R13}
    - {do: meld, tiles: Y11 Y12 Y13}
    - {do: meld, tiles: K8 K9 K10}
    - {do: place, tile: B8, to: 1}
  expect: {answer: false}
  mistakes: [{answer: true, reason: below-threshold}]

pair-opener:
  widget: exercise
  task: can-place
  opened: pairs
  meld: B10 B11 B12
  tile: B13
  expect: {answer: true}

first-finish:
  widget: exercise
  task: play
  goal: finish
  table: B7 Y7 K7 | R4 R5 R6
  rack: R7 R8 K1
