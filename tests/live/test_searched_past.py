"""The Action's memory."""

import pytest

from tests.support.crashes import ORDINARY, PICKLE, PICKLE_LABEL, REPLY, SHM, SHM_LABEL, THIN, UNKNOWN
from tests.support.github import REPO, Fault, ours, primary_limit, secondary_limit, timestamp
from tracetriage.config.settings import read_settings
from tracetriage.github.app import open_tracker
from tracetriage.github.bulk_retries import Retrier
from tracetriage.github.search import search_issues
from tracetriage.live.action import Action

ACTIONS_BOT = "github-actions[bot]"
REMEMBER = f"{REPLY}\n\n/triage remember"
SEARCH = "GET /search/issues"
REFUSALS = {
    "secondary limit": lambda: secondary_limit(SEARCH, 403),
    "primary limit": lambda: primary_limit(SEARCH, 429, 60),
    "unsearchable": lambda: Fault(SEARCH, 422),
    "server error": lambda: Fault(SEARCH, 502),
    "no answer": lambda: Fault(SEARCH, drop=True),
    "timed out": lambda: Fault(SEARCH, 200, reply={"items": [], "incomplete_results": True}),
}


@pytest.fixture
def act(github, anonymous):
    """Run the Action for an issue, and return its comments. No run may wait, or search twice."""

    def run(issue):
        github.requests.clear()
        settings = read_settings(anonymous | {"GITHUB_TOKEN": "workflow-token"})
        action = Action(settings, REPO, Retrier(lambda _, reason: pytest.fail(reason)))
        list(action.triage("issues", github.delivery(issue)))
        assert github.requests.count(SEARCH) <= 1
        return "".join(ours(issue, ACTIONS_BOT))

    return run


@pytest.fixture
def solved(github):
    def open_with(reply=REPLY, by="owner", body=UNKNOWN, author="ann"):
        issue = github.open_issue(body, author=author, state="closed", days_ago=30)
        github.comment(issue, by, reply, created_at=timestamp(days=29))
        github.comment(issue, author, "Thanks, that solved it!", created_at=timestamp(days=28))
        return issue

    return open_with


@pytest.mark.parametrize("reply", [REPLY, REMEMBER], ids=["cited", "remembered"])
def test_it_says_what_the_app_would(github, act, solved, triage, reply):
    source = solved(reply)
    triage(source)
    for_the_app, for_the_action = (github.open_issue(UNKNOWN) for _ in range(2))
    triage(for_the_app)
    comment = act(for_the_action)
    assert "#1" in comment
    assert [comment] == ours(for_the_app)
    assert len(github.requests) <= 19
    assert github.requests.count(f"GET /repos/{REPO}/issues/1") == 1


def test_it_tells_of_the_release_with_the_fix(github, act):
    github.close_by(github.open_issue(UNKNOWN, days_ago=30), "5f5f5f5", pull_request=7, days_ago=20)
    github.release("v1.2.0", "5f5f5f5", days_ago=10)
    assert "first released in `v1.2.0`" in act(github.open_issue(UNKNOWN, author="bob"))


def test_an_issue_that_only_shares_the_words_is_not_cited(github, act, solved):
    solved(body=f"The number of detection heads in my anchor table is fine.\n```\n{ORDINARY}\n```")
    assert act(github.open_issue(UNKNOWN)) == ""
    assert f"GET /repos/{REPO}/issues" in github.requests


@pytest.mark.parametrize("reason", ["stranger", "forgotten", "hidden"])
def test_a_reply_is_not_repeated_where_the_app_would_not(github, act, solved, reason):
    source = solved(REMEMBER, by="stranger" if reason == "stranger" else "owner")
    if reason == "forgotten":
        github.comment(source, "owner", "/triage forget")
    if reason == "hidden":
        source["comments"][0]["hidden"] = True
    assert "by=remembered_reply" not in act(github.open_issue(UNKNOWN))


def test_strangers_commands_neither_hide_a_remembered_reply_nor_spend_the_quota(github, act, solved):
    github.add_person("owner", "admin", "OWNER")
    solved(REMEMBER)
    for number in range(40):
        decoy = solved(REMEMBER, by=f"stranger{number}", author=f"author{number}")
        for helper in range(12):
            github.comment(decoy, f"helper{number}-{helper}", REMEMBER)
    assert "the same error in #1:" in act(github.open_issue(UNKNOWN))
    assert len(github.requests) <= 70


@pytest.mark.parametrize("fields", [{"body": THIN}, {"body": UNKNOWN, "state": "closed"}], ids=["no error", "closed"])
def test_no_search_is_made_where_nothing_could_be_cited(github, act, solved, fields):
    github.push(".github/tracetriage.yml", "related: true")
    solved()
    act(github.open_issue(**fields))
    assert SEARCH not in github.requests


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_refusal_costs_only_the_citation(github, act, solved, refusal):
    solved("Start the container with `--ipc=host`.", body=SHM)
    github.faults.append(REFUSALS[refusal]())
    issue = github.open_issue(SHM)
    comment = act(issue)
    assert "signature=shm-exhaustion" in comment
    assert "#1" not in comment
    assert issue["labels"] == [SHM_LABEL]


@pytest.mark.parametrize("change", ["edit", "command"])
@pytest.mark.parametrize("refusal", ["secondary limit", "timed out", "thread"])
def test_a_refusal_leaves_a_standing_comment_as_it_is(github, act, solved, refusal, change):
    solved()
    issue = github.open_issue(UNKNOWN)
    before = act(issue)
    if change == "edit":
        github.edit(issue, body=f"This is on Linux.\n{UNKNOWN}")
    else:
        github.comment(issue, "owner", "/triage")
    github.faults.append(Fault("/issues/1$", 403) if refusal == "thread" else REFUSALS[refusal]())
    assert act(issue) == before
    assert github.writes == []


def test_after_a_refusal_words_that_were_taken_back_still_go_and_the_next_run_does_the_rest(github, act, solved):
    solved()
    issue = github.open_issue(UNKNOWN)
    assert "detection heads" in act(issue)
    github.edit(issue, body=PICKLE)
    github.faults.append(Fault(SEARCH, 403))
    comment = act(issue)
    assert "detection heads" not in comment
    assert "#1" in comment
    assert "#1" not in act(issue)
    assert issue["labels"] == [PICKLE_LABEL]


def test_a_maintainer_can_withdraw_a_citation_while_search_is_refused(github, act, solved):
    solved()
    issue = github.open_issue(UNKNOWN)
    act(issue)
    github.comment(issue, "owner", "/triage wrong")
    github.faults.append(Fault(SEARCH, 403))
    assert "withdrawn" in act(issue)


def test_an_errors_text_adds_nothing_to_the_query_but_words(github, act):
    secret = "ghp_" + "a1B2" * 9
    act(github.open_issue(f'ValueError: bad" OR repo:other/private -label:x NOT user:me {secret} (settings) "'))
    [query] = github.searches
    qualifiers, _, words = query.partition("Z ")
    assert qualifiers.startswith(f"repo:{REPO} is:issue created:<=")
    assert words == '"settings" "bad" "not"'


def test_a_query_keeps_to_plain_words_and_to_its_length(github, as_owner):
    pages = open_tracker(read_settings(as_owner), REPO).pages
    search_issues(pages, ['a" OR "b', "is:open", "a\n", "长" * 80, "长" * 81, "short"], None)
    assert github.searches == [f'repo:{REPO} is:issue "{"长" * 80}" "short"']
