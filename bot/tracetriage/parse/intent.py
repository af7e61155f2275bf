"""What the reporter wants, read from the title and their own words."""

import re
from collections.abc import Sequence

from tracetriage.parse.grammar import PERSONAL
from tracetriage.text.phrases import phrase

_TAGS = re.compile(r"^(?:\[[^\[\]]{1,30}\]:? ?)+")
_LONGEST_DENIAL = 40  # Characters before an error's name, in which a denial may stand.
_OPENING_CHARACTERS = 200  # What a reporter says first is what the issue is about.


def only_quotes_errors(title: str, prose: Sequence[str], has_frames: bool) -> bool:
    """Whether this is a request or a question, in which an error is an example and not an event."""
    if phrase("request-title").is_in(title):
        return True
    words = "\n".join([title, *prose])
    wishes = phrase("request-heading").is_in(words)
    supposes = False
    if not has_frames:
        wishes = wishes or phrase("wish-title").is_in(title) or phrase("wish").is_in(words)
        supposes = phrase("hypothetical").is_in(words)
    # People file crashes on the feature form too, and end them with a wish.
    is_a_request = wishes and not phrase("crash-title").is_in(title)
    return (is_a_request or supposes) and not phrase("first-hand").is_in(words)


def asks_for_a_change(title: str, prose: Sequence[str]) -> bool:
    """Whether the title or the opening words want something of the project, even if the crash is real."""
    if phrase("crash-title").is_in(title):
        return False
    opening = "\n".join(prose)[:_OPENING_CHARACTERS]
    return phrase("wish-title").is_in(_TAGS.sub("", title)) or phrase("wish").is_in(opening)


def is_in_passing(prose: Sequence[str], line: str, position: int) -> bool:
    """Whether a place in one line of prose comes late in the reporter's story, or is a trouble that they got past."""
    if not PERSONAL.search(line):
        return False  # A paste without a fence.
    story = " ".join(" ".join(prose).split())
    line_start = story.find(line)  # If it is not found, -1 counts as the story's opening.
    is_late = line_start + position > _OPENING_CHARACTERS
    return is_late or phrase("worked-around").is_in(line[:position]) or phrase("moved-on").is_in(line[position:])


def is_denied(line: str, position: int) -> bool:
    """Whether the reporter names an error here only to say that it does not occur."""
    return phrase("denial").is_in(line[max(0, position - _LONGEST_DENIAL) : position])


def has_own_diagnosis(title: str, prose: Sequence[str], output: Sequence[str]) -> bool:
    """Whether the reporter has traced the error to the project's code, offers a patch, or has solved it."""
    if phrase("solved-title").is_in(title):
        return True
    words = "\n".join(prose)
    cure = phrase("own-cure").search(words)
    if cure and not phrase("trouble-goes-on").is_in(words[cure.end() :]):
        return True
    return phrase("own-diagnosis").is_in(words) or phrase("diff").is_in("\n".join([words, *output]))
