"""Give each command the longest text that GitHub allows, in many awkward shapes, and show the worst CPU times.

python -m benchmarks.awkward [WORD]

A text's time is what it adds to the command's time on a small ordinary export. With WORD, only the shapes whose names
hold it are tried. It fails if any text takes more than half a second.
"""

import gc
import io
import json
import random
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path

from tests.support.backtracking import awkward_texts
from tests.support.patterns import uses_in
from tracetriage.offline.exports.runner import Runner

LENGTH = 65_536
MOST_SECONDS = 0.5
KNOWN = "RuntimeError: CUDA out of memory."
FRAME = '  File "/app/train.py", line 9, in step\n    loss = model(batch)\n'
HEADER = "Traceback (most recent call last):\n"
UNKNOWN = f"{HEADER}{FRAME}AttributeError: 'Head' object has no attribute 'grid_cells'"
SLOWEST_PATTERNS = 20

# Each is repeated to the full length, with a counter in place of `§`.
UNITS = [
    *("a", "-", " ", "\n", "中", "0", "`", "a\n", "§\n", "a.", "a. ", "/a", "\\a", "A§ ", "a\n\n", "'a' ", "§ ", "§."),
    *(
        "> ",
        ">\n",
        "- ",
        "- a\n",
        "* * a\n",
        "> - > - > - a\n",
        "[a]: ",
        "[a\n",
        "[a]: <b\n",
        "![",
        "[](",
        "<!--",
        "<a ",
    ),
    *("`a` ", "```\n", "# a\n", "|a", "**a", "&amp;", "\x1b[0m", "/triage\n", "/triage as §\n\n", "@a ", "#§ "),
    *("eyJ", "/blob/#L1", "token=", "key a1 ", "password: § ", "://a:", "a@", "curl -u ", "/home/", "https://a.b/§ "),
    *(
        "Error",
        "Error: ",
        "KeyError: §\n",
        "I got KeyError: § and ",
        f"{KNOWN} §\n",
        f"I get {KNOWN} §\n",
        "error: §\n",
    ),
    *(HEADER, FRAME, 'File "', ".py in ", f"{UNKNOWN}§\n", UNKNOWN.replace("\n", " "), UNKNOWN.replace("\n", "\\n")),
    *(
        "[rank§]: KeyError: 1\n",
        "[a] ",
        "INFO ",
        "Segmentation fault §\n",
        "UserWarning: §\n",
        "torch==2.§ ",
        "if I get ",
    ),
    f"KeyError: §\n\nDuring handling of the above exception, another exception occurred:\n\n{HEADER}",
]


def repeated(unit: str, head: str = "", tail: str = "") -> str:
    middle = "".join(unit.replace("§", str(count)) for count in range(LENGTH // len(unit) + 1))
    return head + middle[: LENGTH - len(head) - len(tail)] + tail


def from_patterns() -> Iterator[tuple[str, str]]:
    """The texts on which the package's `re` patterns are slowest. Bounded repetitions count too."""
    slowest = []
    for use in uses_in("tracetriage"):
        if isinstance(use.pattern, str) and (texts := awkward_texts(use.pattern, use.flags, largest_bound=10)):
            pattern = re.compile(use.pattern, use.flags)
            read = pattern.findall if use.method == "finditer" else getattr(pattern, use.method)
            timed = [(seconds(partial(read, text[0] + (text[1] * 1_000)[:1_000] + text[2])), text) for text in texts]
            slowest.append((*max(timed), use.place))
    for _, (head, middle, tail), place in sorted(slowest, reverse=True)[:SLOWEST_PATTERNS]:
        yield f"{place} {middle[:20]!r}", repeated(middle, head, tail)


def from_phrases() -> Iterator[tuple[str, str]]:
    """Phrases that are begun in random order keep RE2 building new states."""
    from tracetriage.text.phrases import definitions

    choice = random.Random(0)
    examples = [example for phrase in definitions().values() for example in phrase["match"]]
    for name, joint in ("one line", " "), ("lines", "\n"), ("sentences", ". "):
        begun = (example[: choice.randrange(len(example) + 1)] for example in choice.choices(examples, k=LENGTH // 4))
        yield f"phrases begun, {name}", joint.join(begun)[:LENGTH]
        yield f"phrases whole, {name}", joint.join(choice.choices(examples, k=LENGTH // 4))[:LENGTH]
    words = ("the bug is in ", "due to ", "a.py ", "/blob/", "b ", "cc ")
    yield "phrases with gaps", "".join(choice.choices(words, k=LENGTH // 2))[:LENGTH]


def issue(number: int, body: str, reply: str = "Upgrade to 2.1, which fixes it.", by: str = "keeper") -> str:
    role = "OWNER" if by == "keeper" else "NONE"
    comments = [{"id": number, "user": {"login": by}, "author_association": role, "body": reply}]
    fields = {"repo": "acme/sorter", "number": number, "title": "It stops", "user": {"login": f"reporter{number}"}}
    return json.dumps(fields | {"body": body, "comments": comments}) + "\n"


def placings(text: str) -> dict[str, str]:
    """The export's second issue for each place where the text can stand. Its other issues have the same error."""

    def within(before: str, after: str = "") -> str:
        cut = len(before) + len(after)
        return before + text[: LENGTH - cut - 9] + text[-9:] + after

    return {
        "body": issue(2, within("", f"\n{KNOWN}")),
        "message": issue(2, within(f"{UNKNOWN} ")),
        "reply": issue(2, UNKNOWN, within("", "\n\n/triage")),
        "author's reply": issue(2, "It stops.", within("/triage\n\n", f" {KNOWN}"), by="reporter2"),
    }


def commands(export: Path) -> dict[str, Callable[[], object]]:
    from tracetriage.cli.main import make_app

    app = make_app()
    from tracetriage.issues.commands import commands_in
    from tracetriage.text.masking import mask

    def run(*arguments: object) -> None:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
            if app(list(map(str, arguments)), standalone_mode=False):
                raise RuntimeError(errors.getvalue())

    def as_the_app() -> None:
        run("classify", export, "--json")
        for issue in Runner(print).issues(str(export)):
            mask(issue.body)  # As when a correction is stored.
            for comment in issue.comments:
                list(commands_in(comment))

    return {
        "plan": as_the_app,
        "report": partial(run, "classify", export, "--report", export.with_suffix(".html")),
        "similar": partial(run, "similar", export, "--json"),
        "suggest": partial(run, "signatures", "suggest", export, "--json"),
    }


def seconds(work: Callable[[], object]) -> float:
    from tracetriage.issues.commands import lines_for_us

    lines_for_us.cache_clear()  # Or one command would read the text for the next.
    began = time.process_time()
    work()
    return time.process_time() - began


def main(word: str = "") -> bool:
    # The patterns come first: they are found while the package is imported.
    shapes = [*from_patterns(), *from_phrases(), *((repr(unit[:30]), repeated(unit)) for unit in UNITS)]
    shapes = [(name, text) for name, text in shapes if word in name]
    results = []
    with tempfile.TemporaryDirectory() as folder:
        export = Path(folder) / "issues.jsonl"
        works = commands(export)
        export.write_text("".join(issue(number, UNKNOWN) for number in (1, 2, 3, 4)))
        for work in works.values():
            work()  # Imports and fitting are paid once, and not for each text.
        gc.freeze()
        usual = {command: min(seconds(work) for _ in range(3)) for command, work in works.items()}
        for name, text in shapes:
            for place, row in placings(text).items():
                export.write_text(issue(1, UNKNOWN) + row + issue(3, UNKNOWN) + issue(4, UNKNOWN))
                for command, work in works.items():
                    results.append((seconds(work) - usual[command], command, place, name))
                    if results[-1][0] > MOST_SECONDS:
                        print("too slow: {:.2f} s  {}  {}  {}".format(*results[-1]), flush=True)
    print(f"{len(shapes)} shapes of {LENGTH:,} characters, in {len(results):,} runs. The slowest of each command:")
    for command in works:
        print("{:5.2f} s  {:8} {:15} {}".format(*max(result for result in results if result[1] == command)))
    return max(results)[0] > MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
