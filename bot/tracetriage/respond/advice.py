"""Choose and word the advice for one reporter.

A signature lists every fix for its failure. `advice_for` leaves out those that the report contradicts or that the
reporter has tried, puts first those that the report points to, and words commands for the reporter's installation.
The bot stays quiet when nothing is left, or when the signature only labels and none of its fixes is sure here.
"""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property

import re2
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tracetriage.config.patterns import occurs
from tracetriage.config.signature import Fix, Signature, When
from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.verdict import Finding
from tracetriage.phrases import phrase
from tracetriage.report.environment import Platform
from tracetriage.report.grammar import PERSONAL
from tracetriage.report.report import Report
from tracetriage.report.root import chain_of
from tracetriage.report.types import Traceback
from tracetriage.respond.quoting import holds_a_secret

MOST_FIXES = 3
_MOST_CHARACTERS = 65_536  # An issue on GitHub holds no more.

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,59}")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])")
_SETTING = re.compile(r"\b(?:[Ss]et|[Pp]ass|[Rr]un|[Tt]ry|[Uu]se|variable) `([^`]{1,80}(?:=|install )[^`]{1,80})`")
_COMMAND = re.compile(
    r"(?m)(?:(?<=`)|^) {0,8}(?:(?:python3? -m )?pip3? (?=(?:un)?install |list|show )(?P<pip>)|python3? (?=-[mc] ))"
)
_WHERE_TO_RUN = {
    "portable": "Use the build's own Python, from the folder that it was unpacked to.",
    "notebook": "Restart the kernel afterwards.",
    "docker": "Do this inside the container, and in the Dockerfile to keep it.",
    "conda": "Activate the program's conda environment first.",
    "venv": "Activate the program's virtual environment first.",
}


@dataclass(frozen=True)
class Advice:
    cause: str | None = None
    fixes: tuple[Fix, ...] = ()
    objection: str | None = None  # Why this should not be said.
    is_regression: bool = False  # The reporter's release should no longer have this failure.


def advice_for(finding: Finding, report: Report, project_version: str | None = None) -> Advice:
    signature, case = finding.signature, _Case(finding.signature, report, finding)
    fixes = case.fixes()
    cause = next((fix.cause for fix in fixes[:1] if fix.cause), signature.cause)
    advice = Advice(cause and _caveat(finding, report) + cause, fixes)
    if signature.fixed_in:
        advice = _with_release(advice, signature.fixed_in, project_version)
    objection = _objection(finding, advice, case)
    if objection and advice.is_regression:
        objection += f"; possibly a regression, since it was fixed in {signature.fixed_in}"
    return replace(advice, objection=objection)


def fixes_for(signature: Signature, report: Report) -> list[Fix]:
    """The fixes to give, were the report's root cause this failure."""
    return list(_Case(signature, report).fixes())


def has_fix(version: str | None, fixed_in: str) -> bool | None:
    """Whether a version is `fixed_in` or later. None for what has no order, such as a commit."""
    if not version or ("." in version) != ("." in fixed_in):
        return None
    try:
        return Version(version) >= Version(fixed_in)
    except ValueError:  # No version, or a number too long for `int`.
        return None


def platform_facts(when: When, seen: Platform) -> list[bool | None]:
    """For each key about the platform that is set, whether it holds. None where the report does not say."""
    facts = [_is_within(seen.version_of(name), span) for name, span in when.versions.items()]
    if when.gpu:
        facts.append(occurs(f"(?m){when.gpu}", seen.gpu or ""))
    if when.compute:
        facts.append(bool(_is_within(seen.compute, when.compute)))
    if when.installation:
        facts.append(seen.installation in when.installation)
    if when.os:
        systems = {seen.os, "linux"} if seen.os == "wsl" else {seen.os}
        facts.append(seen.os and not systems.isdisjoint(when.os))
    if when.accelerator:
        facts.append(seen.accelerator and seen.accelerator in when.accelerator)
    if when.container is not None:
        facts.append(None if seen.container is None else seen.container == when.container)
    return facts


def _objection(finding: Finding, advice: Advice, case: "_Case") -> str | None:
    signature = finding.signature
    if signature.reply == "label" and not any(fix.sure for fix in advice.fixes):
        return "this failure is as likely to be the project's own bug, so its signature only labels"
    if not (advice.cause or advice.fixes or signature.fixes):
        return "the signature has no advice yet"
    if finding.source == "command":
        return None
    if finding.beside_another_error:
        return "the report is mainly about something else"
    if advice.is_regression:
        return None
    if case.report.has_own_diagnosis:
        return "the reporter has traced the error or offers a patch"
    if signature.ruled_out and occurs(signature.ruled_out, case.own_words):
        return "the reporter has ruled out the usual cause"
    if signature.fixes and not advice.fixes:
        return "every fix was already tried or does not fit the platform"
    return None


def _caveat(finding: Finding, report: Report) -> str:
    if finding.source == "model":
        return "Your error resembles this one, but may have another cause. "
    if finding.source == "command" or finding.place <= Place.CHAINED_EXCEPTION:
        return ""
    if report.root and report.has_real_error and finding.place <= Place.OUTPUT:
        return "This is not the last error in your log, but it may be what led to it. "
    return ""


def _with_release(advice: Advice, fixed_in: str, version: str | None) -> Advice:
    is_newer = has_fix(version, fixed_in)
    if is_newer:
        cause = f"This was fixed in {fixed_in} and you report `{version}`, so it may be a regression."
        return Advice(cause, is_regression=True)
    if is_newer is None:
        text = (
            f"This was fixed in {fixed_in}. If your version is older, upgrade. "
            "If it is not, say which one you have, since this may be a regression."
        )
    else:
        text = f"Upgrade to {fixed_in} or later, where this is fixed. You report `{version}`."
    return replace(advice, fixes=(Fix(text=text), *advice.fixes[: MOST_FIXES - 1]))


@dataclass(frozen=True)
class _Case:
    """One failure in one report."""

    signature: Signature
    report: Report
    finding: Finding | None = None

    def fixes(self) -> tuple[Fix, ...]:
        filled = filter(None, map(self._filled, self.signature.fixes))
        fitting = [fix for fix in filled if self._fits(fix) and not self._was_tried(fix)]
        sure = [fix for fix in fitting if fix.sure and self._shows(fix.when)]
        chosen = sure or sorted((fix.model_copy(update={"sure": False}) for fix in fitting), key=self._distance)
        return _worded(sorted(chosen[:MOST_FIXES], key=lambda fix: fix.risk is not None), self.report.platform)

    @cached_property
    def own_words(self) -> str:
        """The title and prose, without the program's sentences, which often hold the words of a fix."""
        report = self.report
        pasted = (found.headline for found in report.tracebacks if not found.in_sentence)
        printed = " ".join(" ".join([*pasted, *report.output, *report.warnings])[:_MOST_CHARACTERS].split())

        @cache
        def is_own(sentence: str) -> bool:
            is_instruction = phrase("library-instruction").is_in(sentence) and not PERSONAL.search(sentence)
            return not (is_instruction or sentence in printed)

        lines = "\n".join([report.title, *report.prose])[:_MOST_CHARACTERS].splitlines()
        return "\n".join(" ".join(filter(is_own, _SENTENCE_END.split(" ".join(line.split())))) for line in lines)

    @cached_property
    def _failing(self) -> list[Traceback]:
        """The exceptions that show the failure. Where only a line of output does, the crash that followed."""
        report, finding = self.report, self.finding
        ending = finding.evidence[-60:] if finding else ""
        showing = [found for found in report.tracebacks if ending and ending in found.headline]
        if report.root and (not showing or (finding and finding.place <= Place.CHAINED_EXCEPTION)):
            showing += chain_of(report.root)
        return list(dict.fromkeys(showing))

    @cached_property
    def _message(self) -> str:
        errors = [self.finding.evidence if self.finding else "", *(found.headline for found in self._failing)]
        return "\n".join(filter(None, errors)) or self.report.text

    @cached_property
    def _frames(self) -> str:
        return "\n".join(str(frame) for found in self._failing for frame in found.frames)

    def _filled(self, fix: Fix) -> Fix | None:
        if not fix.values:
            return fix
        for pattern, value in fix.values.items():
            if found := re2.search(f"(?im){pattern}", self._message):
                name = found[1] if "$1" in value and found.re.groups else "$1"
                # The reporter wrote it, so only a plain name may go into a comment.
                if name == "$1" or (_NAME.fullmatch(name or "") and not holds_a_secret(name)):
                    return fix.model_copy(update={"text": fix.text.replace("$value", value.replace("$1", name))})
        return None

    def _fits(self, fix: Fix) -> bool:
        if self.report.platform.installation == "packaged" and phrase("needs-python").is_in(fix.text):
            return False
        return False not in self._facts(fix.when) and not any(map(self._shows, fix.unless))

    def _shows(self, when: When) -> bool:
        return all(self._facts(when))

    def _facts(self, when: When) -> list[bool | None]:
        """For each key that is set, whether it holds. None where the report does not say."""
        searches = [(when.message, self._message), (when.frame, self._frames), (when.context, self.report.text)]
        found = [occurs(f"(?m){pattern}", text) for pattern, text in searches if pattern]
        return [*found, *platform_facts(when, self.report.platform)]

    def _distance(self, fix: Fix) -> int:
        """Lower for a fix that the report points to more closely. Sharing a system or a GPU vendor points to none."""
        when = fix.when
        if fix.values or when.message or when.frame or when.compute or when.gpu:
            return 0
        is_narrow = when.context or when.installation or ((when.container or when.versions) and self._shows(when))
        return 1 if is_narrow else 2

    def _was_tried(self, fix: Fix) -> bool:
        if fix.tried and occurs(fix.tried, self.own_words):
            return True
        setting = _SETTING.search(fix.text)
        return setting is not None and _bare(setting[1]) in _bare(self.own_words)


def _bare(text: str) -> str:
    return re.sub(r"""[ "'`]""", "", text).casefold()


def _is_within(version: str | None, span: str) -> bool | None:
    """By the order of releases. An installer's rule would keep `2.0b1` out of `<2.0`, and `2.0.post1` out of `>2.0`."""
    if version is None:
        return None
    release = Version(version)
    return all(
        {"<": release < Version(bound.version), ">": release > Version(bound.version)}[bound.operator]
        if bound.operator in ("<", ">")
        else bound.contains(release, prereleases=True)
        for bound in SpecifierSet(span)
    )


def _worded(fixes: list[Fix], seen: Platform) -> tuple[Fix, ...]:
    """With commands that reach the Python which failed. The first of them says where to run it."""
    python = f".\\{seen.python_folder}\\python.exe" if seen.python_folder else None
    commands = {"uv": ("uv pip", "uv run python"), "notebook": ("%pip", "!python")}.get(seen.installation or "")
    pip, python = commands or (python and f"{python} -m pip", python)
    where = _WHERE_TO_RUN.get(seen.installation or "")
    worded = []
    for fix in fixes:
        text = fix.text
        if where and any(found["pip"] is not None for found in _COMMAND.finditer(text)):
            text, where = f"{text}\n\n{where}" if text.endswith("```") else f"{text} {where}", None
        if pip:
            text = _COMMAND.sub(lambda found: f"{python if found['pip'] is None else pip} ", text)
        if seen.installation == "uv":
            text = text.replace("uv pip uninstall -y ", "uv pip uninstall ")
        worded.append(fix.model_copy(update={"text": text}))
    return tuple(worded)
