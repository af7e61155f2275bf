"""The Report, and the stages that make one from a title and a body."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property

from tracetriage.errors import InputError
from tracetriage.parse import intent
from tracetriage.parse.characters import clean_characters
from tracetriage.parse.environment import Environment
from tracetriage.parse.grammar import find_exception
from tracetriage.parse.markup import join_fields, strip_markup
from tracetriage.parse.native import NativeError, Rank, find_native, outranks
from tracetriage.parse.prefixes import strip_prefixes
from tracetriage.parse.root import IsAftermath, find_last, find_named_class, find_root
from tracetriage.parse.scanner import scan
from tracetriage.parse.values import Line, Parts, Traceback
from tracetriage.parse.wrapping import may_be_flattened, unflatten, unwrap

MOST_CHARACTERS = 20_000_000
_PLATFORM = ("python", "cuda", "torch", "tensorflow", "jax", "transformers")
_VARYING = re.compile(r"0x[0-9a-f]+|\d+(?:\.\d+)?|(?:[A-Za-z]:)?[/\\][^\s'\"]+")


@dataclass(frozen=True)
class Report:
    title: str
    tracebacks: list[Traceback]
    root: Traceback | None
    has_real_error: bool  # The root cause says more than that something else failed.
    output: list[str]
    warnings: list[str]
    prose: list[str]
    text: str  # Everything that the page shows, the title too.
    native: NativeError | None = None  # Set when the report is about it, and not about `root`.
    markdown: str = ""  # The body as it was written, with its pictures and links.
    last_real_error: Traceback | None = None  # The last exception with frames that is no wrapper. Mostly `root`.

    @property
    def error(self) -> Traceback | None:
        """The root error of any kind. `root` is Python's alone."""
        return self.native.traceback if self.native else self.root

    @property
    def error_names_cause(self) -> bool:
        """Whether `error` says what is wrong, and not only that a process died or that something else failed."""
        return self.native.form.rank in (Rank.CAUSE, Rank.ERROR) if self.native else self.has_real_error

    @cached_property
    def environment(self) -> Environment:
        paths = [frame.path for traceback in self.tracebacks for frame in traceback.frames]
        return Environment(self.text, paths)

    @property
    def versions_involved(self) -> dict[str, str]:
        """The stated versions of the platform and of the packages that the error passed through."""
        frames = self.error.frames if self.error else []
        folders = {folder.lower() for frame in frames for folder in frame.path.split("/")}
        stated = self.environment.versions.items()
        return {name: version for name, version in stated if name in _PLATFORM or name.replace("-", "_") in folders}

    @property
    def title_quotes_root(self) -> bool:
        return self.root is not None and self.root.is_quoted_in(self.title)

    @cached_property
    def only_quotes_errors(self) -> bool:
        return intent.only_quotes_errors(self.title, self.prose, any(found.frames for found in self.tracebacks))

    @property
    def asks_for_a_change(self) -> bool:
        return not self.title_quotes_root and intent.asks_for_a_change(self.title, self.prose)

    @property
    def has_own_diagnosis(self) -> bool:
        return intent.has_own_diagnosis(self.title, self.prose, self.output)

    @property
    def fingerprint(self) -> str | None:
        """Equal for the same error raised in the same function, whatever the sizes, paths and addresses."""
        if not self.root:
            return None
        message = _VARYING.sub("#", self.root.message.partition("\n")[0][:300])
        function = self.root.frames[-1].function.strip("_") if self.root.frames else ""
        return hashlib.sha256(f"{self.root.name}\n{message}\n{function}".encode()).hexdigest()[:16]


def read_report(title: str, body: str, is_aftermath: IsAftermath) -> Report:
    if len(title) + len(body) > MOST_CHARACTERS:
        raise InputError(f"the text is longer than the limit of {MOST_CHARACTERS:,} characters")
    title = " ".join(clean_characters(title).split())
    parts, lines, shown = _read(body)
    real_errors_in_body = (found for found in parts.tracebacks if found.type and not is_aftermath(found))
    if find_exception(title) and not any(real_errors_in_body):
        title_parts, _, _ = _read(title)
        parts.tracebacks += [found for found in title_parts.tracebacks if found.message]
    root = find_root(parts.tracebacks, title, is_aftermath)
    has_real_error = root is not None and not (root.ignored or is_aftermath(root))
    native = find_native(title, lines, parts)
    if native and root and not outranks(native, root, has_real_error, title):
        native = None
    named_class = None if root or native else find_named_class(title, parts.prose)
    if named_class:
        root = named_class
        parts.tracebacks.append(root)
        has_real_error = not is_aftermath(root)
    if native and not native.traceback.in_sentence and native.traceback.message not in parts.output:
        parts.output.append(native.traceback.message)  # It was pasted without a fence, or over two lines.
    return Report(
        title=title,
        tracebacks=parts.tracebacks,
        root=root,
        has_real_error=has_real_error,
        output=parts.output,
        warnings=parts.warnings,
        prose=parts.prose,
        text=f"{title}\n{shown}",
        native=native,
        markdown=body,
        last_real_error=find_last(parts.tracebacks, is_aftermath),
    )


def _read(text: str) -> tuple[Parts, list[Line], str]:
    """The sorted parts, the lines without their prefixes, and the text as the page shows it."""
    lines = unwrap(strip_markup(join_fields(clean_characters(text))))
    shown = "\n".join([line.text for line in lines])
    bare = list(strip_prefixes(lines))
    if may_be_flattened(shown):
        bare = list(unflatten(bare))
    return scan(bare), bare, shown
