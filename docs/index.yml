first-touch:
  widget: meld
  rules: classic
  tiles: R4 R5
  rack: R4 R5 R6 B6 R3 R9 J
  no-embed: true
  expect:
    - {legal: false}
    - {ask: {op: meld, tiles: R4 R5 R6}, kind: run}
