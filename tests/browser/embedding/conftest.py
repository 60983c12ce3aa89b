import pytest

from tests.browser.embedding.blog import Blog


@pytest.fixture
def blog(visitor):
    return Blog(visitor)
