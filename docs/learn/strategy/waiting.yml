early:
  widget: odds
  quiz: true
  rack: R4 R6 R8 R12 R13 B4 B5 B8 B10 Y6 Y8 Y11 K2 K3 K5 K6 K8 K9 K10 K12 K13 J
  stock: 17
  top: 2
  expect: {choices.0.plan: wait, choices.1.plan: open, choices.1.grade: blunder}

late:
  use: early
  stock: 2
  expect: {choices.0.plan: open, choices.1.plan: wait, choices.1.grade: blunder}

caught-closed:
  widget: exercise
  task: count-score
  ending: okey
  opened: none
  expect: {answer: 404}
