"""Checked input: what a request or a Python call gives, as the engine's values."""
