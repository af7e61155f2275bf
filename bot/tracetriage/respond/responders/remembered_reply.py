"""Repeat the reply that a maintainer marked with `/triage remember`, for the same error or the same question.

It stays quiet without a memory of the tracker, when the reporter has traced the error, and when the thread already
names the issue with that reply.
"""

import re

from tracetriage.issues.mentions import mentioned_in
from tracetriage.memory.identity import normalised
from tracetriage.memory.remembered import RememberedReply
from tracetriage.respond.answer import QUOTATION, Part, Proposal, Section
from tracetriage.respond.recognised import quotation_by_earlier_errors
from tracetriage.respond.responders.responder import Case, Responder, Sources
from tracetriage.text.quoting import as_blockquote

_LOGIN = re.compile(r"[a-z0-9][\w-]{0,38}", re.ASCII)
_ADDRESS = re.compile(r"https?://[\w.:/#-]{1,300}", re.ASCII)


class RememberedAnswer(Responder[RememberedReply]):
    name = "remembered_reply"
    part = Part.ANSWER

    def gather(self, case: Case, sources: Sources) -> RememberedReply | None:
        if not sources.memory:
            return None
        return sources.memory.remembered(case.issue, case.diagnosis.report, sources.may_read and not case.is_settled)

    def propose(self, case: Case, facts: RememberedReply | None) -> Proposal:
        report = case.diagnosis.report
        if not facts:
            return Proposal("no remembered reply fits")
        if report.has_own_diagnosis:
            return Proposal("the reporter has traced the error or offers a patch")
        if facts.number in mentioned_in(case.issue):
            return Proposal(f"the thread names #{facts.number} already, which has the remembered reply")
        who = f"**{facts.author}**" if _LOGIN.fullmatch(facts.author) else "A maintainer"
        answered = f"[answered]({facts.url})" if _ADDRESS.fullmatch(facts.url) else "answered"
        text = f"{who} {answered} the same {'error' if report.error else 'question'} in #{facts.number}"
        text += f":\n\n{as_blockquote(facts.text)}" if facts.text else "."
        section = Section(f"{QUOTATION}\n\n{text}", "Automated repeat of a reply", cites_an_issue=True)
        error = quotation_by_earlier_errors(report, [normalised(facts.error.rpartition("\n")[2])])
        return Proposal(f"a maintainer's reply in #{facts.number} is remembered for it", section, quotation=error)
