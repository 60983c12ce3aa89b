"""The engine in Chromium is the engine that runs natively."""

EXCHANGE = "okey.ask({op: 'place', meld: 'R4 J R6', tile: 'R5'}).then((reply) => reply.action)"


def test_the_engine_starts_from_a_page_of_another_origin(harness, visitor):
    blog = visitor.host()
    page = visitor.new_page()
    page.goto(blog.add("post.html", f'<script type="module" src="{harness.url}embed.js"></script>'))
    assert page.evaluate(EXCHANGE) == "exchange"
