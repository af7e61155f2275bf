"""Label the failure that a signature names, and give its advice.

It only labels when TF-IDF named a failure whose patterns did not match, or when `respond/advice.py` finds nothing that
would help.
"""

from collections.abc import Sequence
from dataclasses import replace
from string import Template

from tracetriage.config.options import Options
from tracetriage.config.repository import Config
from tracetriage.config.signature import Fix, Signature
from tracetriage.diagnose.verdict import Finding
from tracetriage.issues.issue import Label
from tracetriage.issues.marker import KNOWN_FAILURE
from tracetriage.respond.advice import advice_for
from tracetriage.respond.answer import EARLIER, QUOTATION, Basis, Part, Proposal, Section
from tracetriage.respond.installation import listed
from tracetriage.respond.recognised import quotation_by_signature
from tracetriage.respond.responders.responder import Case, Responder

_LONGEST_DESCRIPTION = 100
_REGRESSION = Label("possible regression", "b60205", "A failure that was fixed, in a release that should have the fix")


class KnownFailure(Responder[None]):
    name = KNOWN_FAILURE
    part = Part.ANSWER

    def propose(self, case: Case, facts: None) -> Proposal:
        finding = case.diagnosis.verdict.finding
        if not finding:
            return Proposal(case.diagnosis.verdict.reason)
        signature = finding.signature
        options = case.config.options
        version = case.contents.newest_version if signature.fixed_in else None
        advice = advice_for(finding, case.diagnosis.report, version)
        is_unsure = finding.source == "model" and signature.match and options.tfidf != "comment"
        objection = "a verdict of TF-IDF alone only labels" if is_unsure else advice.objection

        labels = [_label(signature, case.config)]
        reason = "the failure is known and has advice that fits"
        if advice.is_regression:
            labels.append(_REGRESSION)
            reason = "possibly a regression"
        section = advice_section(finding, advice.cause, advice.fixes, options)
        if is_stock_advice(finding, case.config):
            section = replace(section, basis=Basis.STOCK_ADVICE)
        return Proposal(
            reason=objection or reason,
            section=None if objection else section,
            labels=tuple(labels),
            signature=signature.id,
            quotation=quotation_by_signature(finding, case.diagnosis.report),
        )

    def label_names(self, config: Config) -> frozenset[str]:
        if config.names_releases:
            return config.label_names | {_REGRESSION.name}
        return config.label_names


def is_stock_advice(finding: Finding, config: Config) -> bool:
    """Whether the signature is one for any missing name, and has only its own advice to give."""
    signature = finding.signature
    has_a_row = signature != config.catalogue.signatures.get(signature.id)  # A removed name's row makes a copy.
    return signature.id in config.catalogue.removed.signatures and not has_a_row and finding.source != "command"


def advice_section(finding: Finding, cause: str | None, fixes: Sequence[Fix], options: Options) -> Section:
    signature = finding.signature
    text = Template(options.template).substitute(
        id=signature.id,
        title=signature.title,
        evidence=QUOTATION,
        cause=cause or "",
        fixes=listed(fixes),
        earlier=EARLIER,
        note=options.note or "",
    )
    source = "Chosen by a maintainer" if finding.source == "command" else "Automated match"
    return Section(text, f"{source}: `{signature.id}`", is_template=True)


def _label(signature: Signature, config: Config) -> Label:
    name = config.label_for(signature)
    families = config.catalogue.families
    description = signature.title if signature.id in name else "A known failure, recognised by tracetriage"
    return Label(name, families.get(signature.family, families["project"]).colour, description[:_LONGEST_DESCRIPTION])
