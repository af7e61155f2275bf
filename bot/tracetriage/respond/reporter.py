"""What a report tells of its reporter: what they have tried, and which steps are open to them.

The phrases are in signatures/phrases-advice.yaml.
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from tracetriage.config.signature import Fix, Presumption
from tracetriage.parse.grammar import PERSONAL
from tracetriage.parse.report import Report
from tracetriage.text.patterns import occurs
from tracetriage.text.phrases import phrase

_MOST_CHARACTERS = 65_536  # An issue on GitHub holds no more.
_SIGNS_OF_INQUIRY = ("has-a-theory", "it-persists", "it-works-otherwise", "proposes-a-change")
_FEWEST_SIGNS = 2  # Most reporters who show only one are still glad of the usual steps.
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])")
_SETTING = re.compile(
    r"""
    \b (?:[Ss]et|[Pp]ass|[Rr]un|[Tt]ry|[Uu]se|variable) [ ]
    `( [^`]{1,80} (?:=|install[ ]) [^`]{1,80} )`  # An assignment or an installation, in a code span.
    """,
    re.VERBOSE,
)
_CODE_SPAN = re.compile(r"`([^`]{1,200})`")
_KNOB = re.compile(
    r"""
      (?<![\w-]) --[a-z][a-z-]{3,40}              # A flag,
    | \b [A-Za-z]{2,30} (?:_[A-Za-z0-9]{1,30}){1,6}  # an argument or a variable,
    | \.[a-z]{3,30}\(\)                            # or a method.
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Reporter:
    report: Report

    def says(self, pattern: str) -> bool:
        return occurs(pattern, self._own_words)

    def asserts(self, pattern: str) -> bool:
        """As `says`, but a question or hearsay does not count."""
        return occurs(pattern, self._statements)

    @property
    def has_looked_into_it(self) -> bool:
        """Whether they have reasoned and experimented. The usual steps are then seldom news to them."""
        words = phrase("boilerplate").sub("", self._own_words)
        return sum(phrase(sign).is_in(words) for sign in _SIGNS_OF_INQUIRY) >= _FEWEST_SIGNS

    def has_tried(self, fix: Fix) -> bool:
        if fix.tried and self.says(fix.tried):
            return True
        # A reporter who quotes the fix's own `NAME=value` or install command has tried it.
        setting = _SETTING.search(fix.text)
        if setting and _bare(setting[1]) in _bare(self._own_words):
            return True
        # So has one who tells of an attempt with the first thing that the fix would have them change.
        code = _CODE_SPAN.search(fix.text)
        knob = _KNOB.search(code[1]) if code and not fix.tried else None
        return knob is not None and _bare(knob[0]) in _bare(self._attempts)

    def can_follow(self, fix: Fix) -> bool:
        is_packaged = self.report.environment.installation == "packaged"
        if is_packaged and phrase("needs-python").is_in(fix.text):  # A repository's fix need not declare this.
            return False
        return all(map(self._bears_out, fix.presumes))

    def _bears_out(self, presumption: Presumption) -> bool:
        """Software must show in the report. The rest is usual, and holds unless the report says otherwise."""
        text = self.report.text
        match presumption:
            case "python":
                is_python = self.report.root is not None or phrase("uses-python").is_in(text)
                return is_python and self.report.environment.installation != "packaged"
            case "pytorch":
                return phrase("uses-pytorch").is_in(text)
            case "training":
                return phrase("trains").is_in(text)
            case "shell":
                return not phrase("hosted-service").is_in(text)
            case "own-machine":
                return not (phrase("hosted-service").is_in(text) or phrase("hosted-notebook").is_in(text))
            case "x86":
                return not phrase("arm-processor").is_in(text)
            case "download":
                return not phrase("made-the-file").is_in(text)

    @cached_property
    def _attempts(self) -> str:
        """What follows "I tried" and its like, up to the end of each sentence."""
        return "\n".join(attempt[0] for attempt in phrase("attempt").finditer(self._own_words))

    @cached_property
    def _statements(self) -> str:
        def is_statement(sentence: str) -> bool:
            return not phrase("not-asserted").is_in(sentence)

        lines = (_SENTENCE_END.split(line) for line in self._own_words.splitlines())
        return "\n".join(" ".join(filter(is_statement, sentences)) for sentences in lines)

    @cached_property
    def _own_words(self) -> str:
        """The title and prose, without the program's sentences, which often hold the words of a fix."""
        report = self.report
        pasted = [traceback.headline for traceback in report.tracebacks if not traceback.in_sentence]
        printed = _single_spaced(" ".join([*pasted, *report.output, *report.warnings])[:_MOST_CHARACTERS])

        @cache
        def is_own(sentence: str) -> bool:
            is_instruction = phrase("library-instruction").is_in(sentence) and not PERSONAL.search(sentence)
            return not (is_instruction or sentence in printed)

        own_lines = []
        for line in "\n".join([report.title, *report.prose])[:_MOST_CHARACTERS].splitlines():
            sentences = _SENTENCE_END.split(_single_spaced(line))
            own_lines.append(" ".join(filter(is_own, sentences)))
        return "\n".join(own_lines)


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def _bare(text: str) -> str:
    return re.sub(r"""[ "'`]""", "", text).casefold()
