"""Templates for labels and comments. They are `string.Template`s, which can neither loop nor reach any value."""

from collections import Counter
from string import Template

from tracetriage.text.quoting import can_open_fence_after
from tracetriage.text.wording import did_you_mean

COMMENT = "**$title**\n\n$evidence\n\n$cause\n\n$fixes\n\n$earlier\n\n$note"


def label_template(text: str) -> str:
    return _checked(text, ["id", "family"])


def comment_template(text: str) -> str:
    _checked(text, ["id", *Template(COMMENT).get_identifiers()])
    marked = Template(text).safe_substitute(evidence="\0")  # This finds `$evidence` and `${evidence}` alike.
    if "\0" in marked and not can_open_fence_after(marked.partition("\0")[0]):
        raise ValueError("$evidence brings its own code block, so it cannot stand in one or in an HTML comment")
    return text


def _checked(text: str, allowed: list[str]) -> str:
    if not Template(text).is_valid():
        raise ValueError("write `$$` for a dollar sign")
    used = Counter(found["named"] or found["braced"] for found in Template.pattern.finditer(text) if found[0] != "$$")
    for name, count in used.items():
        if name not in allowed:
            hint = did_you_mean(name, allowed) or f"; there are ${', $'.join(allowed)}"
            raise ValueError(f"there is no placeholder ${name}{hint}")
        if count > 1 and name != "id":
            raise ValueError(f"${name} may be used once")
    return text
