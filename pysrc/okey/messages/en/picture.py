"""Positions in words: for pictures, and for pages read with no script."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "indicator": "Indicator",
    "tiles": "Tiles",
    "table": "Table",
    "rack": "Rack",
    "whole-set": "Two of each of these tiles, and two false jokers.",
    "unwritable": "The picture cannot be written to {path:typed}. Check that its folder exists and can be written to.",
    "nothing": "There is nothing to draw. Give tiles, a table, a rack or an indicator.",
}
