"""Ask a crash or bug report for what it lacks, and label it while the request stands.

It stays quiet without `ask` or `ask_for_text`, for contributors, feature requests and questions, when the reporter has
traced or solved the fault, and when a maintainer can work on the report as it is (`blockers.py`). A request
that stands can only shrink. When it may be made, and how it ends, is in `respond/manners.py`.
"""

from collections.abc import Sequence
from textwrap import indent

from tracetriage.config.options import Ask
from tracetriage.config.repository import Config
from tracetriage.diagnose.thread import posts_of
from tracetriage.issues.issue import Label
from tracetriage.issues.marker import read_marker
from tracetriage.respond.answer import Part, Proposal, Section
from tracetriage.respond.responders.blockers import blockers_among
from tracetriage.respond.responders.responder import Case, Responder, Sources
from tracetriage.text.phrases import phrase

REQUEST_FOR_TEXT = Section(
    "**Please add the error as text**\n\n"
    "A screenshot cannot be searched or matched with known failures. "
    "Paste the whole traceback between two lines of three backticks, here or in the issue.",
    "Automated request",
    asks=("text",),
)
# The phrase `quotes-our-request` knows these by their words in bold.
_WORDING = {
    "error": "**The full error, as text**, between two lines of three backticks.",
    "picture": "**The full error, as text**, between two lines of three backticks. A screenshot cannot be searched.",
    "traceback": "**The whole traceback**, as text, and not only the error's last line.",
    "wrapper": "**The lines above that error.** It only says that something else failed; the cause is printed earlier.",
    "version": "**The version or commit** of {project} that you run.",
    "reproduction": "**A way to reproduce it:** the command, a short script or the steps.",
    "account": "**What you did and what happened:** the command or the steps, and what you expected instead.",
}


class MissingInformation(Responder[set[str]]):
    name = "missing_information"
    part = Part.REQUEST

    def gather(self, case: Case, sources: Sources) -> set[str]:
        """What a request of ours on the issue asks for. Anyone can paste our marker, so its author counts too."""
        asked = set()
        for comment in case.issue.comments:
            marker = read_marker(comment.body)
            if not (marker and marker.asks):
                continue
            is_ours = comment.author == sources.who_am_i() if sources.who_am_i else comment.is_bots
            if is_ours:
                asked.update(marker.asks.split(","))
        return asked

    def propose(self, case: Case, facts: set[str] | None) -> Proposal:
        options = case.config.options
        issue = case.issue
        if not (options.ask or options.ask_for_text):
            return Proposal("requests are off")
        if issue.is_contributors:
            return Proposal("a contributor is asked nothing")
        if phrase("question-or-wish-tag").is_in("\n".join([issue.title, *(f"[{name}]" for name in issue.labels)])):
            return Proposal("a question or a feature request is asked nothing")
        if case.diagnosis.report.has_own_diagnosis:
            return Proposal("the reporter has traced the error or offers a patch")
        due = _due(case)
        items = _still_asked(facts, due) if facts else _worth_asking(due, case)
        if not items:
            return Proposal("a maintainer can work on the report as it is" if due else "nothing to ask for is missing")
        if not options.ask:
            return Proposal("the error is only in a screenshot", REQUEST_FOR_TEXT)
        labels = (
            [Label(options.ask.label, "d876e3", "Waiting for details from the author")] if options.ask.label else []
        )
        return Proposal(f"the report lacks: {', '.join(items)}", _request(items, options.ask, case), tuple(labels))

    def label_names(self, config: Config) -> frozenset[str]:
        ask = config.options.ask
        return frozenset([ask.label.casefold()] if ask and ask.label else [])


def _due(case: Case) -> list[str]:
    """What the report lacks, of the things that the repository asks for."""
    options = case.config.options
    contents = case.contents
    wanted = set(options.ask.items if options.ask else ())
    if options.ask_for_text and contents.has_picture:
        wanted.add("error")
    if contents.error == "wrapper" and options.ask and "error" in wanted:
        wanted.add("traceback")
    if case.diagnosis.verdict.finding:  # Its words were enough to name it.
        wanted.discard("error")
    due: list[str] = [item for item in contents.missing if item in wanted]
    # With no crash, an account of what went wrong stands for the error.
    if contents.is_only_a_complaint and options.ask and "error" in wanted and "reproduction" not in due:
        due.append("reproduction")
    due += _own_items_lacking(case)
    if due and _has_unread_attachments(case):
        return [item for item in due if item == "error"]  # The attachment may hold the rest.
    return due


def _own_items_lacking(case: Case) -> list[str]:
    ask = case.config.options.ask
    if not ask or case.contents.kind not in ("crash", "bug"):
        return []
    our_words = _request(list(ask.own), ask, case).text
    return [name for name, item in ask.own.items() if not case.contents.shows(item.pattern, our_words)]


def _worth_asking(due: list[str], case: Case) -> list[str]:
    """For a first request: what blocks a maintainer, and with that the version."""
    blockers = blockers_among(due, case)
    if not blockers:
        return []
    return [item for item in due if item in blockers or item == "version"]


def _has_unread_attachments(case: Case) -> bool:
    """Whether the author attached something that we did not read, and that may hold what is missing."""
    read = [attachment.kind for attachment in case.diagnosis.attachments]
    if case.contents.log_files > read.count("file"):
        return True
    pictures = sum(link.is_picture for reply in posts_of(case.issue)[1:] for link in reply.links)
    needs_text = "error" in case.contents.missing or case.contents.error == "wrapper"
    return pictures > read.count("picture") and not needs_text


def _still_asked(asked: set[str], due: list[str]) -> list[str]:
    """What is due, but no more than a standing request asked for. Whoever has given all of that is done."""
    if asked & {"error", "text"}:  # A request for the error also covers its traceback.
        asked = asked | {"error", "traceback"}
    return [item for item in due if item in asked]


def _request(items: Sequence[str], ask: Ask, case: Case) -> Section:
    project = next(iter(case.config.options.project.names), case.issue.repo.rpartition("/")[2] or "this project")
    variants = {
        "error": "picture" if case.contents.has_picture else "error",
        "traceback": "wrapper" if case.contents.error == "wrapper" else "traceback",
        "reproduction": "account" if case.contents.is_only_a_complaint else "reproduction",
    }
    hints = ask.hints.model_dump()
    lines = []
    for item in items:
        own = ask.own.get(item)
        words = own.text if own else _WORDING[variants.get(item, item)].format(project=project)
        hint = hints.get(item) or ""
        gap = "\n\n" if "\n" in hint else " "  # Several lines may be a code block or a list.
        lines.append("- " + indent(f"{words}{gap}{hint}", "  ").strip())
    opening = "Thanks for the report! To help a maintainer look into it, could you add this, here or in the issue?"
    return Section("\n".join([opening, "", *lines]), REQUEST_FOR_TEXT.source, tuple(items))
