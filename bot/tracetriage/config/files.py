"""Find a repository's configuration files, on disk or through a tracker."""

from pathlib import Path
from typing import Protocol

from tracetriage.config.problems import refusal
from tracetriage.config.repository import (
    CONFIG_FOLDER,
    MOST_CONFIG_BYTES,
    MOST_FILES,
    SUFFIXES,
    ConfigFile,
    check_size,
)
from tracetriage.errors import InputError

ConfigFiles = tuple[ConfigFile, ...]


class FileSource(Protocol):
    """A checkout on disk, or a repository on GitHub."""

    def file(self, path: str) -> bytes | None: ...

    def files_in(self, folder: str) -> list[str]: ...


def find_config(source: FileSource, folder: str = CONFIG_FOLDER) -> ConfigFiles:
    """`tracetriage.yml`, and the files in the folder of the same name."""
    main_paths = [folder + suffix for suffix in SUFFIXES]
    other_paths = [path for path in sorted(source.files_in(folder)) if _is_yaml(path)]
    if len(other_paths) >= MOST_FILES:
        raise refusal(folder, f"more than the limit of {MOST_FILES} files")
    files = []
    for path in main_paths + other_paths:
        data = source.file(path)
        if data is not None:
            files.append(ConfigFile(path, data, is_main=path in main_paths))
            check_size(files)  # Before another is fetched.
    return tuple(files)


class NoConfigError(InputError):
    """The path exists, but no configuration belongs to it."""


def read_config(path: Path) -> ConfigFiles:
    """The configuration that a path belongs to: a checkout, its `.github`, any file of it, or one file of any name."""
    try:
        path.stat()  # So that a missing path is reported as such.
        folders = _folders_meant_by(path)
        if not folders:
            return (ConfigFile(str(path), _head(path)),)
        for folder in folders:
            files = find_config(_Disk(), str(folder))
            if files:
                return files
    except OSError as error:
        raise InputError(f"{error.filename or path}: {error.strerror}") from None
    raise NoConfigError(f"{path} holds no {CONFIG_FOLDER}.yml; `tracetriage init` writes one")


def _folders_meant_by(path: Path) -> list[Path]:
    """Where the folder `tracetriage`, beside the main file, may be. Empty for a file that stands alone."""
    if path.is_dir():
        return [folder for folder in (path / CONFIG_FOLDER, path / "tracetriage", path) if folder.name == "tracetriage"]
    if path.stem == "tracetriage" and path.suffix in SUFFIXES:
        return [path.with_suffix("")]
    if path.absolute().parent.match(CONFIG_FOLDER):
        return [path.absolute().parent if path.parent == Path() else path.parent]
    return []


class _Disk:
    def file(self, path: str) -> bytes | None:
        return _head(Path(path)) if Path(path).is_file() else None

    def files_in(self, folder: str) -> list[str]:
        return list(map(str, Path(folder).glob("*")))


def _head(path: Path) -> bytes:
    """Read one byte past the limit at most, which is enough for `check_size` to refuse the file."""
    with path.open("rb") as file:
        return file.read(MOST_CONFIG_BYTES + 1)


def _is_yaml(path: str) -> bool:
    return path.lower().endswith(SUFFIXES) and not Path(path).name.startswith(".")
