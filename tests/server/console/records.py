"""Activity for the console to show, put straight into a database."""

from datetime import UTC, datetime, timedelta

from tracetriage.config.repository import ConfigFile
from tracetriage.issues.issue import Repository
from tracetriage.store.activity import Decision
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import packed

TOKEN = "the-operators-token"
AT = datetime(2026, 3, 4, 9, 30, tzinfo=UTC)
HOSTILE = (
    "</textarea><script>document.title='ran'</script><img src=/console/fetched onerror=alert(1)>"
    "\"'><iframe src=/></iframe>![a](/console/fetched)[a](javascript:alert(1)){{ 7 * 7 }}" + "w" * 300 + "</pre></code>"
)
COMMENT = (
    "**The GPU ran out of memory**\n```\nCUDA out of memory.\n```\n1. Lower `--batch-size`.\n2. Use half precision."
)
LABEL = "add the label `error: gpu-oom`"


def add_vision(repositories, has_last_good_config=True):
    """The first repository that is added has the key 1."""
    records = repositories.open(Repository("acme/vision", 71))
    records.update(
        config_error=".github/tracetriage.yml:3:1: unknown key `signature`; did you mean `signatures`?",
        config_files=packed((ConfigFile(".github/tracetriage.yml", b"cite: false"),)) if has_last_good_config else None,
    )
    for decision in (
        Decision(AT - timedelta(days=1), 410, None, (), (), ("no signature fits",), None),
        Decision(AT - timedelta(hours=3), 411, "gpu-oom", (LABEL,), (), ("a maintainer has answered",), None),
        Decision(AT, 412, "gpu-oom", (), ("post a comment", LABEL), (), COMMENT),
    ):
        records.decisions.put(decision)
        records.verdicts.put(decision.number, decision.signature)
    _add_failed_job(records, "issue 409", "GitHub answered 403 to POST /repos/acme/vision/issues/409/labels")


def add_quiet(repositories):
    repositories.open(Repository("acme/speech", 72))


def add_tainted(repositories):
    records = repositories.open(Repository(HOSTILE, 73))
    records.update(config_error=HOSTILE)
    records.decisions.put(Decision(AT, 1, HOSTILE, (f"`{HOSTILE}`",), (HOSTILE,), (HOSTILE + "\ud800",), HOSTILE))
    records.verdicts.put(1, HOSTILE)
    _add_failed_job(records, HOSTILE, HOSTILE)


def _add_failed_job(records, subject, error):
    Operations(records.engine).add_failed_job(repo=records.row.name, subject=subject, attempts=8, error=error, job="{}")
