"""What people call tiles, from each language's `tiles.json`. Spellings are parted by commas.

`colours`, `jokers`   by code. The first spelling is the one written back to a reader.
`numbers`             1 to 13.
`initials`            read only in the reader's own language. `YK` could be either colour.
`green`, `any-joker`  could be either of two colours, or either joker.
`and`                 parts tiles as a comma does.
`to`                  stands between the ends of a range.
`of`                  stands between a count and its tile.
`times`, `units`      make a count of a number: `x2`, `2 tane`.
`twice`, `pair`       count two: after a tile, and on either side of it.
`notes`               are never tiles, and show that a bracket is a note.
`tile`, `tiles`       the word for tile. A number before `tiles` may say how many there are.
`indicator`           names the tile beside it, which is then no part of the rack.
`is`, `holds`         show that an okey is only named: `the okey is red 6, I have …`.
`fillers`             mean nothing.
`prefixes`, `endings` are joined to a word. A `plural` and a `from` ending also say something.
`comma`               parts written tiles, in a language that writes words and not codes.
"""

from okey.locales import LANGUAGES, document

WORDS = {lang: document(lang, "tiles") for lang in LANGUAGES}
