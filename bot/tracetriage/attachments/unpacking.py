"""The files in an attached gzip, zip or tar archive that are named like logs. One archive within another stays shut."""

import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator

from tracetriage.attachments.budget import Budget
from tracetriage.errors import InputError
from tracetriage.text.phrases import phrase

MOST_UNPACKED_BYTES = 25_000_000
MOST_ARCHIVED_FILES = 1_000

_GZIP = b"\x1f\x8b"
_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_ZIP = b"PK\x03\x04"
_ZIP_ENTRY = re.compile(rb"PK\x01\x02(?=.{24}(?P<name>..)(?P<extras>..))", re.DOTALL)  # With those two lengths.
_LARGEST_ZIP_DIRECTORY = 500_000
_TAR_MAGIC_OFFSET = 257  # Where a tar header names its format.
_LONG_NAME = re.compile(rb"\d path=([^\n]*+)")
_LONGEST_NAME = 4_096
_BLOCK = 1 << 16
_BROKEN = (OSError, EOFError, ValueError, NotImplementedError, zlib.error, zipfile.BadZipFile, tarfile.TarError)
_TOO_MANY_FILES = f"it holds more than the limit of {MOST_ARCHIVED_FILES:,} files"
_TOO_LARGE = f"it unpacks to more than the limit of {MOST_UNPACKED_BYTES // 1_000_000} MB"


def is_archive(data: bytes) -> bool:
    return data.startswith((_GZIP, _ZIP)) or _is_tar(data)


def files_in(data: bytes, budget: Budget) -> Iterator[bytes]:
    """The content of each log in an archive. Data that is not an archive is yielded whole."""
    try:
        if data.startswith(_ZIP):
            yield from _unzipped(data, budget)
            return
        if data.startswith(_GZIP):
            data = _gunzipped(data, budget)
        yield from _untarred(data, budget) if _is_tar(data) else [data]
    except _BROKEN:
        raise InputError("the archive is damaged") from None


def _is_tar(data: bytes) -> bool:
    return data.startswith((b"ustar\0", b"ustar  \0"), _TAR_MAGIC_OFFSET)


def _is_named_like_a_log(path: str) -> bool:
    path = path[-_LONGEST_NAME:].replace("\\", "/")
    if phrase("name-of-no-log").is_in(path) or phrase("folder-of-no-logs").is_in(path):
        return False
    return phrase("name-of-an-archived-log").is_in(path)


def _gunzipped(data: bytes, budget: Budget) -> bytes:
    """Not with `gzip`, which reads a header byte by byte, and any number of empty streams in a row."""
    packed = io.BytesIO(data)
    content = io.BytesIO()
    for _ in range(MOST_ARCHIVED_FILES):
        budget.files.spend(1)
        unpacker = zlib.decompressobj(_GZIP_FORMAT)
        while not unpacker.eof:
            block = unpacker.unconsumed_tail or packed.read(_BLOCK)
            unpacked = unpacker.decompress(block, _BLOCK)
            if not (block or unpacked):
                raise EOFError
            budget.data.spend(content.write(unpacked))
            if content.tell() > MOST_UNPACKED_BYTES:
                raise InputError(_TOO_LARGE)
        end = packed.seek(-len(unpacker.unused_data), io.SEEK_CUR)
        if not data.startswith(_GZIP, end):
            return content.getvalue()
    raise InputError(_TOO_MANY_FILES)


def _unzipped(data: bytes, budget: Budget) -> Iterator[bytes]:
    _check_zip_directory(data)
    room = MOST_UNPACKED_BYTES
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        budget.files.spend(len(archive.infolist()))
        for member in archive.infolist():
            is_encrypted = member.flag_bits & 1
            # Of the other methods, Python unpacks a whole block at once, however large it grows.
            is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            if is_encrypted or not is_plain or not _is_named_like_a_log(member.filename):
                continue
            size = max(member.file_size, member.compress_size)  # Empty blocks take time, and unpack to nothing.
            room -= size
            if room < 0:
                raise InputError(_TOO_LARGE)
            budget.data.spend(size)
            with archive.open(member) as file:
                yield file.read(member.file_size)


def _check_zip_directory(data: bytes) -> None:
    """Before `zipfile` reads it, which takes time too."""
    size = 0
    for count, entry in enumerate(_ZIP_ENTRY.finditer(data), 1):
        if count > MOST_ARCHIVED_FILES:
            raise InputError(_TOO_MANY_FILES)
        size += int.from_bytes(entry["name"], "little") + int.from_bytes(entry["extras"], "little")
    if size > _LARGEST_ZIP_DIRECTORY:
        raise InputError(f"its list of files is longer than the limit of {_LARGEST_ZIP_DIRECTORY:,} bytes")


def _untarred(data: bytes, budget: Budget) -> Iterator[bytes]:
    """Header by header, since `tarfile.open` can be kept busy without end by extended ones."""
    at = 0
    long_name = ""
    for _ in range(2 * MOST_ARCHIVED_FILES + 1):  # Each file may have an extended header before its own.
        header = data[at : at + tarfile.BLOCKSIZE]
        if not any(header):
            return
        member = tarfile.TarInfo.frombuf(header, "utf-8", "replace")
        size = max(0, member.size)
        at += tarfile.BLOCKSIZE
        if member.isfile():
            budget.files.spend(1)
            if _is_named_like_a_log(long_name or member.name):
                yield data[at : at + size]
        long_name = _name_of_the_next(member, data[at : at + min(size, _LONGEST_NAME)])
        padding = -size % tarfile.BLOCKSIZE  # A member fills whole blocks.
        at += size + padding
    raise InputError(_TOO_MANY_FILES)


def _name_of_the_next(member: tarfile.TarInfo, content: bytes) -> str:
    """A plain header holds only a name's first 100 bytes, which leave out its extension."""
    if member.type == tarfile.GNUTYPE_LONGNAME:
        return content.rstrip(b"\0").decode(errors="replace")
    found = _LONG_NAME.search(content) if member.type == tarfile.XHDTYPE else None
    return found[1].decode(errors="replace") if found else ""
