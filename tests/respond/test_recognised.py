"""A comment quotes only what was recognised, so a secret of an unknown form has no way into it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.crashes import SHM, UNKNOWN
from tests.support.github import ours
from tracetriage import api
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Account, Comment, Issue
from tracetriage.offline.exported_past import past_issue_from
from tracetriage.respond.planning import plan_issue
from tracetriage.text.masking import mask

REPORTED = [
    ("at /callback?code=Zx81kQp0", "Zx81kQp0"),
    ("while connected as scott/Tiger2024@orcl", "Tiger2024"),
    ("with 6eVCxtTzkcdBUK945IHSOlJDFFGMuj+Wr0Yvsmbp", "6eVCxt"),
    ("with passphrase 'correct horse battery staple'", "battery"),
    ("password: correct horse battery", "battery"),
]


@pytest.mark.parametrize(("tail", "secret"), [*REPORTED, ("sunflower", "sunflower"), ("pin 4821 9930", "9930")])
def test_the_rest_of_the_sentence_is_left_out(tail, secret):
    comment = api.classify(f"RuntimeError: CUDA out of memory {tail}")["comment"]
    assert "```\nRuntimeError: CUDA out of memory " in comment
    assert secret not in comment


@pytest.mark.parametrize(("tail", "secret"), REPORTED)
def test_what_is_stored_is_masked(tail, secret):
    assert secret not in mask(f"RuntimeError: CUDA out of memory {tail}")


@pytest.mark.parametrize(
    "error",
    ["RuntimeError: sunflower CUDA out of memory", "RuntimeError: cuda runtime error sunflower : out of memory"],
    ids=["before the match", "within a wildcard"],
)
def test_so_is_any_other_word(error):
    comment = api.classify(error)["comment"]
    assert "out of memory" in comment
    assert "sunflower" not in comment


def test_sizes_stay():
    error = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
    assert error in api.classify(error)["comment"]


def test_an_explanation_quotes_no_more(github, triage):
    issue = github.open_issue("RuntimeError: CUDA out of memory sunflower")
    github.comment(issue, "owner", "/triage explain")
    triage(issue)
    assert "Root cause: RuntimeError: CUDA out of memory …" in ours(issue)[0]
    assert "sunflower" not in ours(issue)[0]


ODD = st.sampled_from(
    [
        *("/triage ", "/trıage ", "explaın", "explain", "forget", "aſ ", "as ", "gpu-oom", "K", "İ", "\n", "\n\n", " "),
        *(
            "numpy ",
            "torch==",
            "version: ",
            "１.２６.４",
            "٣.٤",
            "²",
            "#",
            "@",
            "```\n",
            "> ",
            "\0",
            "\ud800",
            "\u2028",
        ),
        *("<!-- tracetriage v=1 asks=", " -->", "RuntimeError: CUDA out of memory", SHM, UNKNOWN),
    ]
)
TEXTS = st.lists(ODD | st.text(max_size=4), max_size=10).map("".join)


@pytest.mark.parametrize("command", ["/triage explaın", "/triage aſ gpu-oom", "/trıage wrong"])
def test_a_command_in_other_letters_is_ignored(github, triage, command):
    issue = github.open_issue(SHM)
    github.comment(issue, "reporter", command)
    triage(issue)
    assert "--shm-size" in ours(issue)[0]
    assert "Why this answer" not in ours(issue)[0]


@given(title=TEXTS, body=TEXTS, replies=st.lists(TEXTS, max_size=3))
def test_no_text_makes_planning_or_the_memory_raise(title, body, replies):
    people = [Account("reporter"), Account("owner", is_insider=True)]
    comments = tuple(Comment(at, text, people[at % 2], association="OWNER") for at, text in enumerate(replies))
    issue = Issue(title, body, 1, author=people[0], comments=comments)
    assert plan_issue(issue, rulebook_from(b"ask: true")).answer.reason
    assert past_issue_from(issue).number == issue.number


def test_a_message_that_is_wholly_unknown_shows_as_a_gap():
    body = """Traceback (most recent call last):
  File "/env/transformers/models/auto/configuration_auto.py", line 917, in from_pretrained
    config_class = CONFIG_MAPPING[config_dict["model_type"]]
KeyError: 'sunflower'"""
    assert "```\nKeyError: …\n```" in api.classify(body)["comment"]
