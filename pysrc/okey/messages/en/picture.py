"""Positions in words: for pictures, and for pages read with no script."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "indicator": "Indicator",
    "tiles": "Tiles",
    "table": "Table",
    "rack": "Rack",
    "whole-set": "Two of each of these tiles, and two false jokers.",
    "nothing": "There is nothing to draw. Give tiles, a table, a rack or an indicator.",
}
