both-ways:
  widget: odds
  quiz: true
  rack: R3 R7 B4 B5 B6 B8 B10 B10 Y3 Y3 Y7 Y8 Y9 Y13 Y13 K3 K5 K5 K6 K7 K10 J
  stock: 13
  top: 2
  expect: {choices.0.plan: wait, choices.1.plan: open-pairs, choices.1.grade: blunder}

only-pairs:
  widget: odds
  quiz: true
  rack: R2 R2 R3 R7 R7 R10 B2 B4 B5 B11 B11 Y8 Y10 Y10 Y13 K1 K2 K2 K5 K7 K9 K13
  stock: 3
  top: 2
  expect: {choices.0.plan: open-pairs, choices.1.grade: blunder}

what-pairs-cost:
  widget: exercise
  task: count-score
  ending: finish
  opened: pairs
  rack: R3 R10 B2 B4 B5 Y8 K1 K5 K7 K9 K13
  expect: {answer: 134}
