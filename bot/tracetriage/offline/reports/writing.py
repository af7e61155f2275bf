"""Put a report in a file, in the form that the file's name asks for."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from tracetriage.errors import InputError
from tracetriage.offline.reports import markdown, spreadsheet
from tracetriage.offline.reports.summary import NO_REPLAY, Entry, Replay

_Renderer = Callable[[Sequence[Entry], str, Replay], Iterator[str]]


def _page(entries: Sequence[Entry], subject: str, replay: Replay) -> Iterator[str]:
    from tracetriage.offline.reports import page  # Every command would otherwise wait for Jinja to load.

    return page.render(entries, subject, replay)


def _spreadsheet(entries: Sequence[Entry], subject: str, _replay: Replay) -> Iterator[str]:
    return spreadsheet.render(entries, subject)


_RENDERERS: dict[str, _Renderer] = {
    ".csv": _spreadsheet,
    ".md": markdown.render,
    ".markdown": markdown.render,
    ".html": _page,
    ".htm": _page,
}


def check_destination(path: Path) -> None:
    """Refuse now what `write_report` would refuse after all the work."""
    _renderer(path)
    check_writable(path)


def shows_replay(path: Path) -> bool:
    """A replay takes longer than all the rest, so it is not made for a form that has no place for it."""
    return _renderer(path) is not _spreadsheet


def write_report(path: Path, entries: Iterable[Entry], subject: str, replay: Replay = NO_REPLAY) -> None:
    render = _renderer(path)
    save(path, render(list(entries), subject, replay))


def check_writable(path: Path) -> None:
    with _draft(path) as draft:
        draft.touch()


def save(path: Path, pieces: Iterable[str]) -> None:
    """The file holds the whole text or stays as it was."""
    with _draft(path) as draft:
        with draft.open("x", encoding="utf-8", errors="replace", newline="") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
            file.writelines(pieces)
        draft.replace(os.path.realpath(path))


def _renderer(path: Path) -> _Renderer:
    render = _RENDERERS.get(path.suffix.lower())
    if not render:
        raise InputError(f"{path}: a report's name must end in .html, .md or .csv")
    return render


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    """A name beside the destination, which is gone afterwards."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".tracetriage-{secrets.token_hex(8)}")
    try:
        if not target.parent.is_dir():
            raise InputError(f"{path}: there is no folder {target.parent}")
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise InputError(f"{path}: not a file that can be replaced")
        yield draft
    except OSError as error:
        raise InputError(f"{path}: cannot write the report: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
