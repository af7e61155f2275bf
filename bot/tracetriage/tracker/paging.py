"""Read a page that GitHub may be too slow to give: it gives up after ten seconds, and a smaller page takes less."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import parse_qsl, urlencode

from tracetriage.errors import NotYetError, TemporaryError

_Items = TypeVar("_Items")
_SMALL, _SMALLEST = 25, 5  # Each divides the sizes above it, so that a smaller page can begin at the same item.
_GITHUBS_DEFAULT = 30


def read_page(read: Callable[[str], tuple[_Items, str | None]], page: str) -> tuple[_Items, str | None]:
    """The items, and the next page's address. Raises if the smallest page fails too."""
    sizes = [size for size in (_SMALL, _SMALLEST) if size < _size_of(page)]
    while True:
        try:
            items, following = read(page)
        except NotYetError:
            raise
        except TemporaryError:
            if not sizes:
                raise
            page = _resized(page, sizes.pop(0))
            continue
        if following and _size_of(following) < _SMALL:
            following = _resized(following, _SMALL)
        return items, following


def smallest(page: str) -> str:
    return _resized(page, _SMALLEST)


def _resized(page: str, size: int) -> str:
    """A page that begins at the same item. Where none of this size does, the same page."""
    query = _query_of(page)
    if "after" not in query and "page" in query:
        items_before = (int(query["page"]) - 1) * _size_of(page)
        if items_before % size:
            return page
        query["page"] = str(items_before // size + 1)
    query["per_page"] = str(size)
    return f"{page.partition('?')[0]}?{urlencode(query)}"


def _size_of(page: str) -> int:
    return int(_query_of(page).get("per_page", _GITHUBS_DEFAULT))


def _query_of(page: str) -> dict[str, str]:
    return dict(parse_qsl(page.partition("?")[2]))
