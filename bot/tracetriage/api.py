"""The interface for programs: read a text, classify an issue, plan the bot's writes. Nothing here reaches GitHub.

These three functions keep their arguments in later releases, as do the fields of what they return. docs/api.md has
examples.
"""

from pathlib import Path
from typing import Any

from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify as classify_issue
from tracetriage.parse.report import Report
from tracetriage.respond.plan import Plan
from tracetriage.respond.planning import plan_issue

__all__ = ["Plan", "Report", "classify", "plan", "read"]


def read(body: str, title: str = "") -> Report:
    """The errors, the environment and the prose in a text."""
    return rulebook_at(None).classifier.read(title, body)


def classify(body: str, title: str = "", config: str | Path | None = None) -> dict[str, Any]:
    """The fields of `tracetriage classify --json`. `config` is a tracetriage.yml, or a checkout that has one."""
    return classify_issue(Issue(title, body), rulebook_at(Path(config) if config else None)).as_json()


def plan(body: str, title: str = "", config: str | Path | None = None) -> Plan:
    """The writes that the bot would make, were this a new issue, and their causes."""
    return plan_issue(Issue(title, body), rulebook_at(Path(config) if config else None)).plan
