box: {op: exercise, rules: classic, task: count-tiles, of: box}
indicator: {op: indicator, rules: classic, indicator: R5}
indicator-13: {use: indicator, indicator: B13}
run: {op: meld, rules: classic, tiles: B4 B5 B6}
set: {op: meld, rules: classic, tiles: R9 Y9 K9}
win: {op: win, rules: classic, rack: R1 R2 R3 B4 B5 J B7 R9 Y9 K9 K10 K11 K12 K13}

plain-win: {op: score, rules: traditional, finisher: 1}
okey-win: {use: plain-win, with_okey: true}
pairs-win: {use: plain-win, seven_pairs: true}
both: {use: okey-win, seven_pairs: true}
shown: {op: score, rules: traditional, shown: 1}
