"""A whole game: deals as a seed and a list of moves, the match, each seat's view, the record."""

# ruff: noqa: F401
from okey.game.acts import Act, Draw, PutBack, Show, Take, TakeUp, Win
from okey.game.deal import Deal, Event, new_deal
from okey.game.match import Game, new_game
from okey.game.record import read_record, write_record
from okey.game.steps import Step, replayed, rewound, step
from okey.game.view import position_of

READER = 0
"""The seat of the person at the table. In JSON, seats count from 1."""
