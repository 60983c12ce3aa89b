"""One module for each op, with `answer(request)`. The op `a-b` is `a_b.py`."""
