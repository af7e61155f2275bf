"""GitHub's listings, page by page."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar
from urllib.parse import parse_qsl, urlencode

from tracetriage.errors import NotYetError, TemporaryError

_Item = TypeVar("_Item")
Page = tuple[list[_Item], str | None]  # The items, and the next page's address.
ReadPage = Callable[[str], Page[_Item]]
PAGE_SIZE = 100  # The most that GitHub gives.
_SMALL, _SMALLEST = 25, 5  # Each divides the sizes above it, so that a smaller page can begin at the same item.
_GITHUBS_DEFAULT = 30


def pages_from(address: str | None, read: ReadPage[_Item]) -> Iterator[Page[_Item]]:
    """The one loop over pages. Each is asked for only when the one before has been used."""
    while address:
        items, address = read(address)
        yield items, address


def items_from(address: str, read: ReadPage[_Item]) -> Iterator[_Item]:
    for items, _ in pages_from(address, read):
        yield from items


def first_pages(address: str | None, read: ReadPage[_Item], most: int) -> Page[_Item]:
    """The items of at most so many pages, and the address of the first that is left."""
    every_item = []
    unread = None
    for items, following in islice(pages_from(address, read), most):
        every_item += items
        unread = following
    return every_item, unread


def read_page(read: ReadPage[_Item], page: str) -> Page[_Item]:
    """GitHub gives up on a page after ten seconds, so smaller ones are tried. Raises if the smallest fails too."""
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
        if following and _size_of(following) < _SMALL:  # Grow again, since the smallest pages cost many requests.
            following = _resized(following, _SMALL)
        return items, following


def with_fewest_items(page: str) -> str:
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
