"""Say which release has the name that the reporter's lacks, or what the project requires, as `history/` finds it.

It stays quiet with `history: false`, when the reporter has traced the error, and when a remembered reply or a signature
with particular advice answers. A fault in reading history drops only this section.
"""

from dataclasses import dataclass

from tracetriage.config.signature import Fix
from tracetriage.history.lookup import find_mismatch
from tracetriage.history.mismatch import Mismatch, Unsettled
from tracetriage.history.software import Software
from tracetriage.history.source import HistoryError
from tracetriage.respond.answer import Basis, Part, Proposal, Section
from tracetriage.respond.installation import listed, worded_for
from tracetriage.respond.mismatch_wording import wording_of
from tracetriage.respond.reporter import Reporter
from tracetriage.respond.responders.known_failure import is_stock_advice
from tracetriage.respond.responders.responder import Case, Responder, Sources
from tracetriage.text.phrases import phrase


@dataclass(frozen=True)
class Looked:
    mismatch: Mismatch | None = None
    why_not: str = "history shows no mismatch of versions"


class VersionMismatch(Responder[Looked]):
    name = "history"
    part = Part.ANSWER

    def gather(self, case: Case, sources: Sources) -> Looked:
        report = case.diagnosis.report
        if not case.config.options.history:
            return Looked(why_not="history is off")
        if not report.root or report.only_quotes_errors:
            return Looked(why_not="it reports no Python exception")
        find_source = sources.history(case)
        if not find_source:
            return Looked(why_not="history was not read, since no comment could follow")
        issue = case.issue
        software = Software(report, case.contents, case.config.catalogue, find_source, issue.repo, issue.created_at)
        try:
            mismatch = find_mismatch(software)
        except HistoryError as error:
            return Looked(why_not=f"history could not be read: {error}")
        is_settled = mismatch and not isinstance(mismatch, Unsettled)
        if software.unreadable and not is_settled:
            path = software.unreadable[0]
            return Looked(why_not=f"history could not be read: {path} is too large, or cannot be parsed")
        if software.missing_tag and not mismatch:
            return Looked(why_not=f"history shows no mismatch of versions: {software.missing_tag}")
        return Looked(mismatch)

    def propose(self, case: Case, facts: Looked | None) -> Proposal:
        mismatch = facts.mismatch if facts else None
        if not mismatch:
            return Proposal((facts or Looked()).why_not)
        found = mismatch.as_json()
        report = case.diagnosis.report
        if report.has_own_diagnosis or phrase("knows-of-the-mismatch").is_in("\n".join(report.prose)):
            return Proposal("the reporter has traced the error or offers a patch", found=found)
        finding = case.diagnosis.verdict.finding
        if isinstance(mismatch, Unsettled) and finding and not is_stock_advice(finding, case.config):
            return Proposal("a signature knows this failure better")
        wording = wording_of(mismatch, case.config.catalogue)
        reporter = Reporter(report)
        fixes = [Fix(text=step) for step in wording.steps]
        steps = [fix for fix in fixes if not reporter.has_tried(fix)]
        if not steps:
            return Proposal("the reporter has tried what history points to", found=found)
        text = f"{wording.fact}\n\n{listed(worded_for(steps, report.environment))}"
        if isinstance(mismatch, Unsettled):
            section = Section(text, "Automated match with a known library", basis=Basis.LIKELIHOOD)
            return Proposal("a known library lacks a name that other code uses", section)
        section = Section(text, "Automated look at the git history", basis=Basis.HISTORY)
        return Proposal("history shows a mismatch of versions", section, found=found)
