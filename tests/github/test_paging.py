import pytest

from tracetriage.github.paging import with_fewest_items


@pytest.mark.parametrize(
    ("page", "smaller"),
    [
        ("/issues?per_page=100&page=3", "/issues?per_page=5&page=41"),
        ("/issues?per_page=100&page=3&after=Y3Vy", "/issues?per_page=5&page=3&after=Y3Vy"),
    ],
)
def test_a_smaller_page_begins_at_the_same_item(page, smaller):
    assert with_fewest_items(page) == smaller
