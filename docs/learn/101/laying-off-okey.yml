okey-on-a-run:
  widget: exercise
  task: can-place
  meld: R4 R5 R6
  tile: J
  guided: true
  expect: {answer: true}

which-end:
  widget: verdict
  op: place
  tile: J
  cases:
    - {meld: R4 R5 R6, expect: {meld: R4 R5 R6 J=R7}}
    - {meld: R11 R12 R13, expect: {meld: J=R10 R11 R12 R13}}
    - {meld: R9 B9 Y9, expect: {meld: R9 B9 Y9 J=K9}}

okey-on-four:
  widget: exercise
  task: can-place
  meld: R6 B6 Y6 K6
  tile: J
  expect: {answer: false}
  mistakes: [{answer: true, reason: meld-full}]

okey-on-a-pair:
  widget: exercise
  task: can-place
  meld: K3 K3
  tile: J
  expect: {answer: false}
  mistakes: [{answer: true, reason: pair-closed}]

beyond-the-okey:
  widget: exercise
  task: pick-fits
  table: B5 B6 B7 J
  rack: B4 B9 B10 R9 B3
  expect: {answer: B4 B9}

bridge-up:
  widget: exercise
  task: play
  goal: finish
  table: Y6 Y7 Y8
  rack: J Y10 K2

bridge-down:
  widget: exercise
  task: play
  goal: finish
  table: R4 R5 R6
  rack: J R2 K13
  mistakes:
    - answer:
        - {do: place, tile: J, to: 1, end: high}
        - {do: place, tile: R2, to: 1}
      reason: not-adjacent

best-bridge:
  widget: exercise
  task: play
  goal: least-cost
  table: B3 B4 B5 | K8 K9 K10
  rack: J B1 K12 Y4 R6
