"""Set-up, builds, checks and benchmarks. `dev.py` is the way in."""
