two-against-two:
  widget: odds
  quiz: true
  rules: {preset: 101, partners: true}
  rack: R2 R4 R8 R9 R11 R12 B1 B4 B7 B9 B13 Y7 Y8 Y9 Y11 Y13 K1 K4 K7 K7 K9 K11
  stock: 19
  top: 2
  expect: {choices.0.plan: wait, choices.1.plan: open, choices.1.grade: mistake}

raise-the-bar:
  widget: odds
  quiz: true
  rules: {preset: 101, escalating: true}
  rack: R2 R6 R7 R11 R12 B6 B8 B12 B13 B13 Y5 Y7 Y9 Y11 Y12 Y12 Y13 Y13 K3 K4 K12 K13
  stock: 17
  top: 2
  expect: {choices.0.plan: open, choices.1.plan: wait, choices.1.grade: blunder}

as-high-as-you-can:
  widget: exercise
  task: arrange
  goal: most-points
  rack: R2 R6 R7 R11 R12 B6 B8 B12 B13 B13 Y5 Y7 Y9 Y11 Y12 Y12 Y13 Y13 K3 K4 K12 K13
