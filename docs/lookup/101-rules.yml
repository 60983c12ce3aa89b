stock: {op: exercise, task: count-tiles, of: stock}
run: {op: meld, tiles: B4 B5 B6}
set: {op: meld, tiles: R9 Y9 K9}
pair: {op: meld, tiles: K7 K7}

on-a-run: {op: fits, meld: R4 R5 R6}
at-13: {op: fits, meld: R11 R12 R13}
okey-in-a-run: {op: fits, meld: R4 J R6}
on-a-set: {op: fits, meld: R9 B9 Y9}
short-set: {op: fits, meld: R9 B9 J}
full-set: {op: fits, meld: R9 B9 Y9 J}

# With 1 left on each rack, a score is its multiplier.
ordinary:
  op: score
  finisher: 1
  players: [{opened: melds}, {opened: melds, left: 1}, {opened: pairs, left: 1}, {opened: none}]
okey: {use: ordinary, with_okey: true}
both:
  use: okey
  players: [{opened: pairs}, {opened: melds, left: 1}, {opened: pairs, left: 1}, {opened: none}]
elden:
  use: ordinary
  elden: true
  players: [{opened: melds}, {opened: none}, {opened: none}, {opened: none}]
elden-okey: {use: elden, with_okey: true}
stock-out:
  op: score
  players: [{opened: none}, {opened: melds, left: 1}, {opened: pairs, left: 1}, {opened: none}]
