"""One module for each `widget:` of a block; `a-b` is `a_b.py`.

`render(block)` gives its static HTML and `FIELDS` names its attributes. It may have `CHECKS`,
fields read only at build time, and `request(block)`, the request that `expect` is about.
"""
