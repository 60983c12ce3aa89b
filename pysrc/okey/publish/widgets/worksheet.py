"""`okey-worksheet`: puzzles to print. Without scripts it shows one, as `okey-puzzle` does."""

from okey.publish.widgets.puzzle import render as render
