"""Benchmarks. `dev.py bench NAME` calls `main(argv)` of the module NAME."""
