"""Choose and word the advice for one reporter.

A signature lists every fix for its failure. `advice_for` leaves out those that the report contradicts or that the
reporter has tried, puts first those that the report points to, and words commands for the reporter's installation.
The bot stays quiet when nothing is left, or when the signature only labels and none of its fixes is sure here.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import re2
from packaging.specifiers import Specifier, SpecifierSet
from packaging.version import Version

from tracetriage.config.signature import Fix, When
from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.verdict import Finding
from tracetriage.parse.environment import Environment
from tracetriage.parse.report import Report
from tracetriage.parse.root import chain_of
from tracetriage.parse.values import Traceback
from tracetriage.respond.installation import worded_for
from tracetriage.respond.reporter import Reporter
from tracetriage.text.masking import holds_a_secret
from tracetriage.text.patterns import occurs

MOST_FIXES = 3
_ENDING_CHARACTERS = 60  # Of the evidence, by which its exception is found again.

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,59}")


@dataclass(frozen=True)
class Advice:
    cause: str | None = None
    fixes: tuple[Fix, ...] = ()
    objection: str | None = None  # Why this should not be said.
    is_regression: bool = False  # The reporter's release should no longer have this failure.


def advice_for(finding: Finding, report: Report, project_version: str | None = None) -> Advice:
    signature = finding.signature
    failure = _Failure(finding, report)
    fixes = failure.fixes()
    cause = fixes[0].cause if fixes and fixes[0].cause else signature.cause
    if cause:
        cause = _caveat(finding, report) + cause
    advice = Advice(cause, fixes)
    if signature.fixed_in:
        advice = _with_release(advice, signature.fixed_in, project_version)
    objection = _objection(finding, advice, failure)
    if objection and advice.is_regression:
        objection += f"; possibly a regression, since it was fixed in {signature.fixed_in}"
    return replace(advice, objection=objection)


def has_fix(version: str | None, fixed_in: str) -> bool | None:
    """Whether a version is `fixed_in` or later. None for what has no order, such as a commit."""
    if not version:
        return None
    is_dotted = "." in version
    fix_is_dotted = "." in fixed_in
    if is_dotted != fix_is_dotted:  # A build's number such as 4120 cannot be ordered against 1.2.
        return None
    try:
        return Version(version) >= Version(fixed_in)
    except ValueError:  # No version, or a number too long for `int`.
        return None


def platform_facts(when: When, seen: Environment) -> list[bool | None]:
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
        facts.append(not systems.isdisjoint(when.os) if seen.os else None)
    if when.accelerator:
        facts.append(seen.accelerator in when.accelerator if seen.accelerator else None)
    if when.container is not None:
        facts.append(None if seen.container is None else seen.container == when.container)
    return facts


def _objection(finding: Finding, advice: Advice, failure: "_Failure") -> str | None:
    """Why the advice should not be posted, if there is a reason."""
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
    if failure.report.has_own_diagnosis:
        return "the reporter has traced the error or offers a patch"
    if failure.rules_out_the_cause():
        return "the report rules out the usual cause"
    if signature.fixes and not advice.fixes:
        return "every fix was already tried or does not fit the platform"
    if not signature.is_own and failure.reporter.has_looked_into_it:
        return "the reporter has looked into it, and is past the usual steps"
    return None


def _caveat(finding: Finding, report: Report) -> str:
    """A sentence to put before the cause, where the evidence is less than sure."""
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
class _Failure:
    """One failure in one report."""

    finding: Finding
    report: Report

    def fixes(self) -> tuple[Fix, ...]:
        """The `sure` fixes whose conditions the report confirms. If there are none, the most specific that fit."""
        filled = filter(None, map(self._filled, self.finding.signature.fixes))
        fitting = [fix for fix in filled if self._fits(fix) and not self.reporter.has_tried(fix)]
        chosen = [fix for fix in fitting if fix.sure and self._shows(fix.when)]
        if not chosen:
            # None is sure for this report, and `_objection` reads that from the fixes.
            chosen = [fix.model_copy(update={"sure": False}) for fix in sorted(fitting, key=self._distance)]
        risky_last = sorted(chosen[:MOST_FIXES], key=lambda fix: fix.risk is not None)
        return worded_for(risky_last, self.report.environment)

    @cached_property
    def reporter(self) -> Reporter:
        return Reporter(self.report)

    def rules_out_the_cause(self) -> bool:
        for evidence in self.finding.signature.ruled_out:
            if self._shows(evidence) if isinstance(evidence, When) else self.reporter.asserts(evidence):
                return True
        return False

    @cached_property
    def _failing(self) -> list[Traceback]:
        """The exceptions that show the failure. Where only a line of output does, the crash that followed."""
        ending = self.finding.evidence[-_ENDING_CHARACTERS:]
        showing = [traceback for traceback in self.report.tracebacks if ending and ending in traceback.headline]
        is_in_the_root_chain = self.finding.place <= Place.CHAINED_EXCEPTION
        if self.report.root and (is_in_the_root_chain or not showing):
            showing += chain_of(self.report.root)
        # People retell an error in their own words, and paste its real line further down.
        retold = {found.name for found in showing if not found.frames}
        showing += [found for found in self.report.tracebacks if found.name in retold]
        return list(dict.fromkeys(showing))

    @cached_property
    def _message(self) -> str:
        errors = [self.finding.evidence, *(found.headline for found in self._failing)]
        return "\n".join(filter(None, errors)) or self.report.text

    @cached_property
    def _frames(self) -> str:
        return "\n".join(str(frame) for found in self._failing for frame in found.frames)

    def _filled(self, fix: Fix) -> Fix | None:
        """The fix with its `$value` filled in from the error. None if none of its `values` fits."""
        if not fix.values:
            return fix
        for pattern, value in fix.values.items():
            found = re2.search(f"(?im){pattern}", self._message)
            if not found:
                continue
            if "$1" in value and found.re.groups:
                name = found[1] or ""
                # The reporter wrote it, so only a plain name may go into a comment.
                if not _NAME.fullmatch(name) or holds_a_secret(name):
                    continue
                value = value.replace("$1", name)
            return fix.model_copy(update={"text": fix.text.replace("$value", value)})
        return None

    def _fits(self, fix: Fix) -> bool:
        if not self.reporter.can_follow(fix):
            return False
        is_contradicted = False in self._facts(fix.when)
        return not is_contradicted and not any(map(self._shows, fix.unless))

    def _shows(self, when: When) -> bool:
        return all(self._facts(when))

    def _facts(self, when: When) -> list[bool | None]:
        """For each key that is set, whether it holds. None where the report does not say."""
        searches = [(when.message, self._message), (when.frame, self._frames), (when.context, self.report.text)]
        found = [occurs(f"(?m){pattern}", text) for pattern, text in searches if pattern]
        return [*found, *platform_facts(when, self.report.environment)]

    def _distance(self, fix: Fix) -> int:
        """A sort key: 0 for a fix tied to the error or GPU model, 1 for one tied to the setup, 2 for the rest."""
        when = fix.when
        if fix.values or when.message or when.frame or when.compute or when.gpu:
            return 0
        is_narrow = when.context or when.installation or ((when.container or when.versions) and self._shows(when))
        return 1 if is_narrow else 2


def _is_within(version: str | None, span: str) -> bool | None:
    """Whether a version is in a range such as `>=2,<3`. None if the version is not known."""
    if version is None:
        return None
    return all(_meets(Version(version), bound) for bound in SpecifierSet(span))


def _meets(release: Version, bound: Specifier) -> bool:
    """By the order of releases. An installer's rule would keep `2.0b1` out of `<2.0`, and `2.0.post1` out of `>2.0`."""
    if bound.operator == "<":
        return release < Version(bound.version)
    if bound.operator == ">":
        return release > Version(bound.version)
    return bound.contains(release, prereleases=True)
