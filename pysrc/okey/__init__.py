"""Rules, exact solvers and lessons for the tile games Okey and 101."""
