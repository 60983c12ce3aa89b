try-indicators:
  widget: indicator
  rules: classic
  indicator: R5
  compare: true
  expect: {okey: R6, false_joker: wild, wild_count: 4}

next-number:
  widget: exercise
  task: pick-okey
  rules: classic
  indicator: R5
  guided: true
  expect: {answer: R6}

same-colour:
  widget: exercise
  task: pick-okey
  rules: classic
  indicator: B9
  expect: {answer: B10}

after-thirteen:
  widget: exercise
  task: pick-okey
  rules: classic
  indicator: Y13
  expect: {answer: Y1}

on-your-rack:
  widget: exercise
  task: pick-wild
  rules: classic
  indicator: K3
  rack: K3 K4 R4 B9 K5 K4 Y2
  expect: {answer: K4}

classic-wilds:
  widget: exercise
  task: pick-wild
  rules: classic
  indicator: B7
  rack: B7 R8 F B8 Y11 B6 K2
  expect: {answer: F B8}

count-wilds:
  widget: exercise
  task: count-tiles
  rules: classic
  of: wild
  expect: {answer: 4}

traditional-wilds:
  widget: exercise
  task: pick-wild
  rules: traditional
  indicator: R13
  rack: R12 F R1 K1 R13 B5 F
  expect: {answer: R1}
