box:
  widget: tiles
  rules: classic
  all: true

find-the-twin:
  widget: exercise
  task: pick-meld
  rules: classic
  tiles: R7
  choices: B7 R8 R7 K7 Y1
  guided: true
  expect: {answer: R7}

one-colour:
  widget: exercise
  task: count-tiles
  rules: classic
  of: colour
  expect: {answer: 26}

whole-box:
  widget: exercise
  task: count-tiles
  rules: classic
  of: box
  expect: {answer: 106}

a-rack:
  widget: tiles
  rules: classic
  rack: R2 R3 R9 R12 B1 B6 B7 B13 Y4 Y9 Y10 K5 K9 K11

classic-stock:
  widget: exercise
  task: count-tiles
  rules: classic
  of: stock
  expect: {answer: 49}

traditional-stock:
  widget: exercise
  task: count-tiles
  rules: traditional
  of: stock
  expect: {answer: 48}
