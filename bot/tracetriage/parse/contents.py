"""Tell whether an issue reports a fault, and what it holds of the things that a maintainer needs to work on it.

The answer may become a request in public, so every doubt counts as "it is there": a pasted line that might be an
error, a link that might be a log, a sentence that might be steps. The phrases are in signatures/phrases-contents.yaml.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal

from tracetriage.parse.native import Rank
from tracetriage.parse.report import Report
from tracetriage.parse.version import leaves_version_field_empty, may_state_version, read_version
from tracetriage.text.patterns import occurs
from tracetriage.text.phrases import phrase

Fault = Literal["crash", "bug"]
PostKind = Literal[Fault, "request", "other"]
Item = Literal["error", "traceback", "version", "reproduction"]
# How much of an error there is as text: a `wrapper` only points to an error above it, and a `line` has no frames.
Extent = Literal["none", "wrapper", "line", "full"]

_MOST_CHARACTERS = 200_000  # Of each end of a post. Beyond that it is a log, and GitHub would not have taken it.
_MOST_WORDS_OF_A_THIN_REPORT = 25
_MOST_WORDS_OF_A_BLANK_POST = 6  # Enough for "Can anybody help me, please?"
_MOST_WORDS_OF_A_COMPLAINT = 14
_MOST_WORDS_OF_A_VAGUE_TITLE = 8
_MOST_LINES_OF_A_FORM = 300
_FEWEST_WORDS_OF_STEPS = 5  # "I am using 1.2" answers another question.
_MOST_LINES_AROUND_A_LONE_ERROR = 40
_MOST_LINES_OF_A_MESSAGE = 3
_MOST_LINKS = 100
_MOST_LONE_ERRORS = 2  # More are a list of cases, and no one traceback is wanted.
_OPENING_CHARACTERS = 800  # Someone whose program has crashed says so early.
_HEAD = 2_000  # Characters, within which a post shows what kind it is.
_LONG_ACCOUNT = 1_500  # Characters.
# A form's label with its short value, or a few words alone.
_FIELD = re.compile(r"[^:]{1,80}:(?:[^/].{0,59})?|(?:\S{1,500}(?: |$)){0,3}")

_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W\d\u3040-\u9fff]+")  # Chinese and Japanese leave no spaces.


@dataclass
class Contents:
    """Each fact is read when it is first wanted, since most posts report no fault and need few of them."""

    posts: Sequence[Report]  # All of the author's, the opening one first, and then what they attach.
    names: Sequence[str]  # The project's.
    version_pattern: str | None = None  # The repository's own, for how its versions look.

    @cached_property
    def kind(self) -> PostKind:
        return self._fault or ("request" if self._is_a_request() else "other")

    @cached_property
    def error(self) -> Extent:
        return _extent(self.posts, self._text)

    @cached_property
    def version(self) -> str | None:
        texts = [_ends(post.text) for post in self.posts]
        replies = [_said(reply) for reply in self.posts[1:]]
        return read_version(texts, self.names, replies, self.version_pattern)

    @property
    def newest_version(self) -> str | None:
        """The newest version that the reporter has run. Unknown if they also tried newer code than `version`."""
        return None if self.version and phrase("tried-the-newest-code").is_in(self._words) else self.version

    @property
    def leaves_version_field_empty(self) -> bool:
        return leaves_version_field_empty(_ends(self.posts[0].text), self.names)

    @cached_property
    def own_words(self) -> int:
        """How many words the author wrote below the title, besides a template's and the title's own."""
        title = self.posts[0].title
        below_title = self._words.partition("\n")[2]
        return len(_WORD.findall(phrase("template-line").sub("", below_title.replace(title, ""))))

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing below the title but a template, a plea or a picture."""
        return self.own_words <= _MOST_WORDS_OF_A_BLANK_POST and not self._has_material

    @property
    def is_only_a_complaint(self) -> bool:
        """Whether it says that something misbehaves, in one sentence at most, and shows nothing of it."""
        if self.kind != "bug" or self._has_material:
            return False
        if self.has_picture:  # It shows the fault, if the title says what to look for.
            return self.is_blank and phrase("only-a-cry").is_in(self.posts[0].title)
        title = self.posts[0].title
        title_words = len(_WORD.findall(title))
        if title_words > _MOST_WORDS_OF_A_VAGUE_TITLE or phrase("knows-the-code").is_in(title):
            return False  # The title is the report.
        has_a_question = "?" in self._words or "\N{FULLWIDTH QUESTION MARK}" in self._words
        return self.is_blank or (self.own_words <= _MOST_WORDS_OF_A_COMPLAINT and not has_a_question)

    @cached_property
    def _has_material(self) -> bool:
        """Whether there is output, code or a link."""
        if self.log_files or any(post.output or post.warnings for post in self.posts):
            return True
        return phrase("code-or-link").is_in(phrase("template-line").sub("", self._markdown))

    @cached_property
    def has_picture(self) -> bool:
        return phrase("picture").is_in(self._markdown)

    @cached_property
    def log_files(self) -> int:
        """How many logs are attached, or linked on another site."""
        links = phrase("log-file").finditer(self._markdown)
        return len(list(islice(links, _MOST_LINKS)))

    @cached_property
    def missing(self) -> tuple[Item, ...]:
        """Empty unless it is a crash or a bug."""
        if not self._fault:
            return ()
        lacks: dict[Item, bool] = {
            "error": self._lacks_error(),
            "traceback": self._lacks_traceback(),
            "version": self._lacks_version(),
            "reproduction": self._lacks_reproduction(),
        }
        return tuple(item for item, is_absent in lacks.items() if is_absent)

    def shows(self, pattern: str, our_words: str) -> bool:
        """Whether a repository's pattern matches the author's posts, less the lines that quote `our_words`."""
        lines = [*self.posts[0].title.splitlines(), *self._markdown.splitlines()]
        theirs = [line for line in lines if not (line.startswith(">") and line.strip(">- ") in our_words)]
        return occurs(f"(?m){pattern}", "\n".join(theirs))

    @cached_property
    def says_it_is_the_latest(self) -> bool:
        return phrase("runs-the-latest").is_in(self._words)

    @cached_property
    def asks_about_usage(self) -> bool:
        """Whether the reporter looks for the fault in their own use of the project."""
        return phrase("question-title").is_in(self.posts[0].title) or phrase("doubts-own-use").is_in(self._words)

    @cached_property
    def has_code_or_place(self) -> bool:
        """Whether the author gives code, or says at which line it fails. A command is not code."""
        return phrase("code-or-place").is_in(f"{self.posts[0].title}\n{self._markdown}")

    def _lacks_error(self) -> bool:
        if self._fault != "crash" or self.error != "none" or self.log_files:
            return False
        if not self.has_picture and not self._is_thin:
            return False  # A long account with no picture has usually said what the error is, in its own words.
        if self._quotes_a_message():
            return False
        return not _may_show_an_error(self.posts, self._words, self._markdown)

    def _lacks_traceback(self) -> bool:
        if self._fault != "crash" or self.error == "full" or self.log_files:
            return False
        if self.error == "none" and not self._quotes_a_message():
            return False
        return not phrase("has-no-traceback").is_in(self._words)

    def _quotes_a_message(self) -> bool:
        """Whether the reporter quotes an error that has no form by which the parser would know it."""
        pasted = [line for post in self.posts for line in post.output]
        return len(pasted) <= _MOST_LINES_OF_A_MESSAGE and phrase("quotes-a-message").is_in(self._text)

    def _lacks_version(self) -> bool:
        if self.version or may_state_version(self._words, self._text, self.names):
            return False
        # A fault that was found by reading the source is there for anyone to see.
        was_found_by_reading = self.error == "none" and not self.has_picture and self.points_to_source
        return not was_found_by_reading

    def _lacks_reproduction(self) -> bool:
        if not self._is_thin:
            return False
        opening, *replies = self._accounts
        accounts = [opening, *(reply for reply in replies if len(reply.split()) >= _FEWEST_WORDS_OF_STEPS)]
        if any(map(phrase("tells-steps").is_in, accounts)):
            return False
        return not (phrase("code-or-command").is_in(self._text) or phrase("filled-steps").is_in(self._text))

    @cached_property
    def _fault(self) -> Fault | None:
        """What kind of fault the issue reports, if it reports one that a maintainer must work on."""
        opening = self.posts[0]
        may_report_one = opening.error or phrase("may-report-a-fault").is_in(opening.text[:_HEAD])
        if len(self.posts) == 1 and not (may_report_one or phrase("only-a-cry").is_in(opening.title)):
            return None
        fault: Fault | None = "crash" if self._shows_a_crash() else self._fault_in_words()
        if not fault or self._is_a_request() or phrase("routine-title").is_in(opening.title):
            return None
        return None if phrase("needs-nothing").is_in(self._words) else fault

    def _shows_a_crash(self) -> bool:
        """Whether an error is the issue's subject. One that is only mentioned counts if the title sounds alarmed."""
        if self.error == "none":
            return False
        return not self._error_is_an_aside() or _is_alarmed(self.posts[0].title)

    def _error_is_an_aside(self) -> bool:
        opening = self.posts[0]
        if self.error == "line":
            return not opening.error or opening.error.in_sentence or _comes_late(opening)
        is_only_mentioned = opening.native is not None and opening.native.traceback.in_sentence
        return is_only_mentioned and len(self.posts) == 1

    def _fault_in_words(self) -> Fault | None:
        """The fault that the reporter describes, where no error is pasted."""
        title = self.posts[0].title
        if phrase("not-a-fault-title").is_in(title) or phrase("plans-work").is_in(self._words):
            return None
        if self._tells_of_a_crash():
            return "crash"
        misbehaves = phrase("misbehaves").is_in(self._words if self._is_on_the_bug_form else title)
        sounds_like_a_fault = self._is_on_the_bug_form or _is_alarmed(title) or misbehaves
        is_only_a_cry = phrase("only-a-cry").is_in(title) and self._opening_is_blank
        if not (sounds_like_a_fault or is_only_a_cry) or self._is_a_question():
            return None
        if phrase("crashes").is_in(self._words):
            return "crash"
        if self._opening_is_blank and phrase("title-tells-of-an-error").is_in(title):
            return "crash"
        is_an_untouched_form = self._is_on_the_bug_form and self._opening_is_blank
        return "bug" if misbehaves or is_only_a_cry or is_an_untouched_form else None

    @cached_property
    def _opening_is_blank(self) -> bool:
        """Then the title is all that tells of a fault, and a reply does not undo that."""
        return Contents(self.posts[:1], self.names).is_blank

    def _tells_of_a_crash(self) -> bool:
        opening, words = self.posts[0], self._words
        if not opening.output and self.points_to_source:
            words = words.partition("\n")[2]  # The title of a fault found by reading says what would happen.
        told = phrase("met-a-crash").search(words)
        if not told:
            return False
        return self._is_on_the_bug_form or _is_alarmed(opening.title) or told.start() < _OPENING_CHARACTERS

    def _is_a_question(self) -> bool:
        opening = self.posts[0]
        if phrase("question-title").is_in(opening.title):
            return True
        is_called_a_bug = self._is_on_the_bug_form and "bug" in opening.text[:_HEAD].lower()
        return not is_called_a_bug and phrase("wonders").is_in(self._accounts[0])

    @cached_property
    def _is_on_the_bug_form(self) -> bool:
        return phrase("bug-form").is_in(self.posts[0].text[:_HEAD])

    @cached_property
    def points_to_source(self) -> bool:
        return phrase("line-of-source").is_in(self._markdown)

    def _is_a_request(self) -> bool:
        opening = self.posts[0]
        shows_no_crash = not opening.error and self.error != "full"
        if opening.only_quotes_errors or (shows_no_crash and opening.asks_for_a_change):
            return True
        if not phrase("task-title").is_in(opening.title):
            return False
        return not (_is_alarmed(opening.title) or phrase("misbehaves").is_in(opening.title))

    @cached_property
    def _is_thin(self) -> bool:
        """Whether the opening post has few words besides a form's fields."""
        lines = self._accounts[0].split("\n")
        if len(lines) > _MOST_LINES_OF_A_FORM:
            return False
        words = sum(len(line.split()) for line in lines if not _FIELD.fullmatch(line))
        return words <= _MOST_WORDS_OF_A_THIN_REPORT

    @cached_property
    def _accounts(self) -> list[str]:
        """Each post's own words."""
        return [phrase("boilerplate").sub("", _ends("\n".join([post.title, *post.prose]))) for post in self.posts]

    @cached_property
    def _words(self) -> str:
        return _ends("\n".join(self._accounts))

    @cached_property
    def _text(self) -> str:
        return "\n".join(_ends(post.text) for post in self.posts)

    @cached_property
    def _markdown(self) -> str:
        markdown = "\n".join(_ends(post.markdown) for post in self.posts)
        return phrase("hidden-comment").sub("", markdown)


def _said(reply: Report) -> str:
    """A reply's own words, or its only line. Its logs are left out, since they may open with any number."""
    return _ends("\n".join(reply.prose) if "\n" in reply.text.strip() else reply.text)


def _is_alarmed(title: str) -> bool:
    return phrase("word-of-failure").is_in(title) or phrase("python-message").is_in(title)


def _comes_late(post: Report) -> bool:
    """Whether the error is first named after a long account, and not in the title."""
    return bool(post.root and not post.title_quotes_root and post.text.find(post.root.name) > _LONG_ACCOUNT)


def _extent(posts: Sequence[Report], text: str) -> Extent:
    """How much of an error the posts hold as text."""
    counted_posts = [post for post in posts if not _only_retells_a_message(post)]
    errors = [post.error for post in counted_posts if post.error]
    if errors and all(phrase("points-above").is_in(error.headline) for error in errors):
        has_more = any(phrase("looks-like-cause").is_in(_ends("\n".join(post.output))) for post in posts)
        return "full" if has_more else "wrapper"
    has_frames = any(found.frames for post in counted_posts for found in post.tracebacks)
    if has_frames or any(post.native for post in counted_posts):
        return "full"
    if not (errors or phrase("python-message").is_in(text)):
        return "none"
    # Nobody cuts the frames out of a long paste, so the program printed none.
    is_long = sum(len(post.output) for post in posts) > _MOST_LINES_AROUND_A_LONE_ERROR
    is_a_list = len({found.name for found in posts[0].tracebacks}) > _MOST_LONE_ERRORS
    return "full" if is_long or is_a_list or phrase("looks-like-frame").is_in(text) else "line"


def _only_retells_a_message(post: Report) -> bool:
    """Whether the post's only error is a message of no known form, given within a sentence."""
    if not post.native or post.tracebacks:
        return False
    return post.native.form.rank is Rank.COMPLAINT and post.native.traceback.in_sentence


def _may_show_an_error(posts: Sequence[Report], words: str, markdown: str) -> bool:
    if phrase("leads-to-error").is_in(words) and not phrase("leads-to-picture").is_in(markdown):
        return True
    pasted = "\n".join(line for post in posts for line in (*post.output, *post.warnings))
    return phrase("word-of-failure").is_in(_ends(pasted)) or phrase("retells-error").is_in(words)


def _ends(text: str) -> str:
    """The text, or the two ends of one that is too long."""
    return text if len(text) <= 2 * _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}\n{text[-_MOST_CHARACTERS:]}"
