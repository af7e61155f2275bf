"""A made-up repository's past, as the App would have lived it."""

from tests.support.crashes import ORDINARY, PICKLE, REPLY, SHM, SHM_LABEL, UNKNOWN
from tests.support.databases import age_the_records
from tests.support.github.records import timestamp

CONFIG = ".github/tracetriage.yml"
OOM = "```\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n```"
REGRESSION = """I use demo {}, with torch=={} and transformers==4.57.1.
```
Traceback (most recent call last):
  File "/work/demo/export.py", line 41, in export
    trace(model)
  File "/work/demo/tracing.py", line 12, in trace
    raise KeyError(message)
KeyError: 'the checkpoint has no entry for the rotary frequencies of layer {}'
```"""


def live_through(github, bot):
    """Gives the issues by what became of them."""
    github.push(CONFIG, "ask: {for: [error]}")
    for number in range(16):
        github.open_issue("It would help us.", f"Support backbone number {number}", f"user{number}", 300 - number)
    old = github.open_issue(UNKNOWN, "Anchors do not fit the large model", "ana", 200, state="closed")
    github.comment(old, "owner", f"{REPLY}\n\n/triage remember")
    bot.sweep()
    issues = {"old": old}

    def hear(name, body, title):
        issue = github.open_issue(body, title, name, created_at=timestamp(hours=2))
        bot.hear(issue)
        issues[name] = issue
        return issue

    def reply(issue, author, text):
        bot.hear(issue, "created", comment=github.comment(issue, author, text))

    hear("silent", ORDINARY, "IndexError with an empty list of class names")
    for name, version, torch in (("ben", "2.4.0", "2.9.0"), ("chen", "2.4.0", "2.9.0"), ("dara", "2.4.1", "2.9.1")):
        hear(name, REGRESSION.format(version, torch, len(name)), f"Export fails after upgrading to {version}")
    reply(hear("fulfilled", "It crashes as soon as it starts.", "Training crashes"), "fulfilled", ORDINARY)
    reply(hear("corrected", PICKLE, "Saving the cache fails on a large dataset"), "owner", "/triage wrong")
    github.unlabel(hear("unlabelled", SHM, "DataLoader dies in Docker"), "owner", SHM_LABEL)
    bot.hear(issues["unlabelled"], "unlabeled")
    answered = hear(
        "answered", f"On Ubuntu with an RTX 3060 and torch==2.8.0.\n{OOM}", "Out of memory at batch size 64"
    )
    answered["comments"][0]["reactions"] = {"+1": 3, "-1": 0}
    age_the_records(bot.tray.engine, hours=2)
    bot.sweep()
    return issues
