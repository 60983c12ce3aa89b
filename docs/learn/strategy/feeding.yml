look-first:
  widget: odds
  quiz: true
  table: R3 R4 R5 R6 | Y7 Y8 Y9 Y10 | B8 B9 B10 | R13 Y13 K13
  rack: R10 R11 R12 B11 Y11 K11 B5 B6 B7 Y12 Y13 K8 K9 R1 R2 B3 B13 Y4 Y6 K3 K5 R7
  opened: none
  stock: 13
  discards: R2 Y6 R1
  expect: {choices.0.moves.-1.tile: R1, choices.1.grade: blunder}

hot-tiles:
  widget: exercise
  task: pick-fined
  table: K9 J K11 K12 | B12 R12 Y12 | Y3 Y4 Y5 | B7 B8 B9
  rack: K10 K7 Y2 R6 B10 B5 R13
  expect: {answer: K10 Y2 B10}
