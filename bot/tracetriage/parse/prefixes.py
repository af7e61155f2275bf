"""Stage 4: take off what launchers, containers, loggers and test runners put in front of each line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tracetriage.parse.grammar import EXCEPTION_CLASS
from tracetriage.parse.values import Line

_LEVEL = r"(?:ERROR|CRITICAL|FATAL|WARN(?:ING)?|INFO|DEBUG)"
_DATE = r"(?:\d{4}[-/]\d\d[-/]\d\d|\d\d[-/]\d\d(?:[-/]\d{2,4})?)"
_CLOCK = r"\d\d?:\d\d:\d\d(?:[.,:]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d)?"
_PLACE = r"[\w./-]{1,200}:\d+"

# These name the process that printed the line.
_PROCESSES = (
    r"\[(?:rank ?\d+|default\d+|\d+(?:,\d+)?)\](?:<std(?:out|err)>)?:",  # torchrun, Horovod
    r"\((?:[^()]{0,80}(?:\(\) )?pid=\d+[^()]{0,40}|raylet[^()]{0,40})\)",  # Ray, vLLM
    r"[a-z][\w.-]{0,60}[-_]\d+ {0,40}\|",  # Docker Compose
    r"[a-z][\w.-]{1,40} {1,40}\|(?= {1,5}(?:Traceback|File \"|[\w.]{1,80}Error))",
    r"(?:app|heroku)\[[\w.]{1,30}\]:",
    r" {0,3}\d{1,4}:(?= |$)",  # Slurm, CTest
    r"(?:\d{1,3}(?:\.\d{1,3}){3}|(?:worker|node|gpu)[\w-]{0,20}\d):(?= )",  # DeepSpeed over pdsh
)
_DECORATIONS = (
    rf"\[?(?:{_DATE}[T _])?{_CLOCK}\]?(?::| -| \|)?",
    rf"[A-Z][a-z]{{2}} [ \d]\d {_CLOCK} [\w.-]{{1,60}} [\w.-]{{1,60}}(?:\[\d+\])?:",  # syslog
    rf"\[?[IWEF]\d{{3,8}} [\d:.]{{8,30}}(?: +\d+)? {_PLACE}\]",  # glog
    rf"\[?[IWEF] (?:{_PLACE}\]|\d{{0,6}} ?{_CLOCK}[^\]]{{0,60}}\])",  # TensorFlow, c10, Jupyter
    rf"{_LEVEL} {_DATE} {_CLOCK}(?: \[?{_PLACE}\])?",  # vLLM
    rf"(?:[\w.]{{1,60}} - )?(?:\[ ?{_LEVEL} ?\]:?|{_LEVEL}(?::[\w.]{{1,80}}:|:| +[-|]|(?= )))",  # logging
    rf"\[{_PLACE}\]",
    r"#\d{1,3} \d+\.\d+",  # docker build
    r"\d{1,6}\.\ds[\t ]\d{1,6}\s",  # Kaggle
    r"E(?=   )",  # pytest
    r" {0,12}[|+](?= |$)",  # exception groups
    r" {0,40}[│┃]",  # Rich
)
_PREFIX = re.compile(f"(?:(?P<process>{'|'.join(_PROCESSES)})|{'|'.join(_DECORATIONS)}) ?")

_WARNING = re.compile(r"WARN|^\[?W[ \d]")
_DEEPEST = 8  # Prefixes on one line, as when a logger runs under a launcher in a container.
_LONGEST_FRAME = 1_000
_BEFORE_TRACEBACK = re.compile(
    r'(\S.{1,150}?)\s*(?:Traceback \(most recent call last\):\s*$|File "[^"]*", line \d+, in \S+\s*$)'
)
_QUOTING_EXCEPTION = re.compile(f"{EXCEPTION_CLASS}:")  # Its message is a traceback, which may end in the same class.
_DIGITS_ALIKE = str.maketrans("123456789", "000000000")


def strip_prefixes(lines: Iterable[Line]) -> Iterator[Line]:
    """Take off the listed prefixes, and any other that stands before a header or a frame and then recurs."""
    learned = ""  # With every digit a zero, since a time or a counter changes from line to line.
    for line in lines:
        line = _without_known(line)
        text = line.text
        if learned and text[: len(learned)].translate(_DIGITS_ALIKE) == learned:
            line = replace(line, text=text[len(learned) :].removeprefix(" "), verbatim=True)
        elif 'File "' in text or "Traceback (" in text:
            before = _BEFORE_TRACEBACK.match(text[:_LONGEST_FRAME])
            if before and not _QUOTING_EXCEPTION.fullmatch(before[1]):
                learned = before[1].translate(_DIGITS_ALIKE)
        yield line


def _without_known(line: Line) -> Line:
    start = 0
    process = ""
    warning = False
    for _ in range(_DEEPEST):
        prefix = _PREFIX.match(line.text, start)
        if not prefix:
            break
        start = prefix.end()
        process += prefix["process"] or ""
        warning = warning or bool(_WARNING.search(prefix[0]))
    if not start:
        return line
    text = line.text[start:].rstrip(" │┃")
    return Line(text, verbatim=True, process=process, warning=warning, prefix=line.text[:start], block=line.block)
