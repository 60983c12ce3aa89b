"""Exact answers: the 14-tile win, the best opening and the best turn of 101."""
