"""What the App says of earlier issues, and what it keeps of them."""

import cmarkgfm
import pytest
from sqlalchemy import select

from tests.support.crashes import ORDINARY, REPLY, UNKNOWN
from tests.support.github import REPO, Fault, ours
from tests.support.stored import indexed_rows
from tracetriage.store.tables import ISSUES

FIX = "5f" * 20


@pytest.fixture
def earlier(github):
    issue = github.open_issue(UNKNOWN, days_ago=90, state="closed")
    github.comment(issue, "passer-by", "Same problem here. Any update?")
    return issue


@pytest.fixture
def comment_on(github, bot):
    """Index what is there, open an issue, and return what the bot says on it."""

    def run(body=UNKNOWN, sweep=True, **fields):
        if sweep:
            bot.sweep()
        issue = github.open_issue(body, **fields)
        bot.hear(issue)
        return "".join(ours(issue))

    return run


@pytest.mark.databases
def test_a_maintainers_answer_is_linked_and_quoted(github, earlier, comment_on):
    answer = github.comment(earlier, "owner", f"Thanks for the report!\n\n{REPLY}")
    link = f"[This reply](https://github.com/{REPO}/issues/1#issuecomment-{answer['id']})"
    assert f"Same error as #1.\n\n- #1: {link} looks like the answer.\n  > `` {REPLY} ``\n" in comment_on()


@pytest.mark.parametrize("role", ["read", "triage"])
def test_anyone_elses_is_only_linked(github, earlier, comment_on, role):
    github.add_person("kim", role)
    answer = github.comment(earlier, "kim", REPLY)
    said = comment_on()
    assert f"#issuecomment-{answer['id']})" in said
    assert "make anchors" not in said


def test_the_quotation_is_inert(github, earlier, comment_on):
    github.comment(earlier, "owner", "You need to ask team/@all for <b>it</b>, [here](http://x.example) or in #5.")
    html = cmarkgfm.github_flavored_markdown_to_html(comment_on())
    quoted = html.partition("<blockquote>\n<p><code>")[2].partition("</code></p>\n</blockquote>")[0]
    assert quoted.startswith("You need to ask")
    assert "<" not in quoted


def test_a_reply_is_quoted_as_it_stands_now(github, earlier, comment_on):
    answer = github.comment(earlier, "owner", REPLY)
    assert "make anchors" in comment_on()
    answer["body"] = "Set `heads` to 3."
    said = comment_on(sweep=False)
    assert "heads` to 3" in said
    assert "make anchors" not in said
    earlier["comments"].remove(answer)
    assert comment_on(sweep=False) == ""


def test_neither_struck_words_nor_commands_are_quoted(github, earlier, comment_on):
    answer = github.comment(earlier, "owner", "You need to set `heads` to 3.\n\n/triage explain")
    assert "> `` You need to set `heads` to 3. ``\n" in comment_on()
    answer["body"] = "~~Delete the cache.~~ You need to set `heads` to 3."
    assert "Delete the cache" not in comment_on()


def test_a_citation_stands_when_the_reporter_answers_it(github, bot, earlier, comment_on):
    github.comment(earlier, "owner", REPLY)
    comment_on()
    issue = github.repo.issues[2]
    github.comment(issue, "reporter", "Thanks, I will read #1.")
    issue["body"] += "\nThis is on Linux."
    bot.hear(issue, "edited")
    assert "Same error as #1." in ours(issue)[0]


def test_it_says_that_an_issue_is_open_or_old(github, comment_on):
    old = github.open_issue(UNKNOWN, created_at="2019-05-01T00:00:00Z", state="closed")
    for issue in (old, github.open_issue(UNKNOWN, days_ago=90)):
        github.comment(issue, "owner", REPLY)
    said = comment_on()
    assert "- #1: It dates from 2019, so it may be out of date. [This reply]" in said
    assert "- #2: It is still open. [This reply]" in said


@pytest.mark.parametrize(
    ("words", "is_cited"),
    [("That is weird, I can't reproduce it on my machine.", False), ("This looks like a bug in the loader.", True)],
)
def test_an_open_issue_with_no_answer_is_cited_only_if_it_was_taken_up(github, comment_on, words, is_cited):
    github.comment(github.open_issue(UNKNOWN, days_ago=90), "owner", words)
    assert ("Same error as #1." in comment_on()) is is_cited


@pytest.mark.parametrize(
    ("words", "is_cited"),
    [
        ("I have read #1.", False),
        (f"See https://github.com/{REPO}/issues/1", False),
        ("See other/project#1 and https://github.com/other/project/issues/1", True),
        ("```\nframe #1: c10::Error::Error\n```", True),
    ],
)
def test_an_issue_that_the_reporter_names_is_skipped(github, earlier, comment_on, words, is_cited):
    github.comment(earlier, "owner", REPLY)
    assert ("Same error as #1." in comment_on(f"{words}\n\n{UNKNOWN}")) is is_cited


@pytest.fixture
def fixed(github, earlier):
    github.release("v1.1.0", days_ago=100)
    github.close_by(earlier, FIX, pull_request=7, days_ago=80)
    github.release("v1.1.1", days_ago=70)  # Of the older branch.
    github.release("v1.2.0rc1", FIX, days_ago=60, prerelease=True)
    github.release("v1.2.0", FIX, days_ago=50)
    github.release("v1.3.0", FIX, days_ago=10)
    return earlier


@pytest.mark.parametrize(
    ("version", "remark"),
    [
        ("1.1.1", " Your version, `1.1.1`, is older, so please try upgrading."),
        ("1.3.0", " Your version, `1.3.0`, has that change, so this may be a regression."),
        ("", ""),
    ],
)
def test_the_closing_pull_request_and_its_first_release_are_named(fixed, comment_on, version, remark):
    said = comment_on(f"demo version: {version}\n\n{UNKNOWN}")
    assert f"- #1: It was closed by #7, first released in `v1.2.0`.{remark}\n" in said


@pytest.mark.parametrize(
    ("tag", "is_compared"), [("1.2.0", True), ("release/1.2", True), ("Demo-v1.2.0", True), ("router-v1.2.0", False)]
)
def test_a_version_is_not_compared_with_another_packages_release(github, earlier, comment_on, tag, is_compared):
    github.close_by(earlier, FIX, days_ago=30)
    github.release(tag, FIX, days_ago=20)
    said = comment_on(f"demo version: 1.1.0\n\n{UNKNOWN}")
    assert f"first released in `{tag}`" in said
    assert ("please try upgrading" in said) == is_compared


@pytest.mark.parametrize("echo", ["Thanks, #1 solved it.", "I tried #1, no luck"])
def test_a_reporters_word_on_our_citation_is_no_answer(github, earlier, comment_on, echo):
    github.comment(earlier, "owner", REPLY)
    assert "Same error as #1." in comment_on()
    github.comment(github.repo.issues[2], "reporter", echo)
    assert "Same error as #1." in comment_on()


def test_a_commit_is_named_unless_it_is_another_repositorys(github, earlier, comment_on):
    github.close_by(earlier, FIX)
    assert f"- #1: It was closed by {FIX}.\n" in comment_on()
    github.close_by(earlier, FIX, repo="other/project")
    assert comment_on() == ""


@pytest.mark.parametrize(
    ("request_", "status", "kept", "lost"),
    [
        ("POST /graphql", 502, "make anchors", "closed by"),
        ("GET .*/releases", 403, "closed by #7.", "released in"),
        ("GET .*/compare/.*", 500, "closed by #7.", "released in"),
        ("GET .*/owner/permission", 502, "This reply", "make anchors"),
    ],
)
def test_a_failed_look_up_only_drops_its_sentence(github, fixed, comment_on, request_, status, kept, lost):
    github.comment(fixed, "owner", REPLY)
    github.faults.append(Fault(request_, status, times=9))
    said = comment_on()
    assert kept in said
    assert lost not in said


def test_a_private_repositorys_pull_request_needs_no_new_permission(github, fixed, comment_on):
    github.repo.private = True
    github.comment(fixed, "owner", REPLY)
    said = comment_on()
    assert "Same error as #1." in said
    assert "closed by" not in said


def test_silence_and_a_comment_that_stands_read_no_earlier_thread(github, bot, earlier, comment_on):
    github.comment(earlier, "owner", REPLY)
    assert comment_on()
    github.requests.clear()
    assert comment_on(ORDINARY, sweep=False) == ""
    assert len(github.requests) == 2
    bot.hear(github.repo.issues[2], "edited")
    assert f"GET /repos/{REPO}/issues/1" not in github.requests


def test_a_native_crash_is_cited(github, comment_on):
    crash = "```\n/{}/heap.cc:41: GGML_ASSERT(rows fit into the sorting heap) failed\nAborted (core dumped)\n```"
    github.comment(github.open_issue(crash.format("src"), "Rows do not fit the heap", days_ago=90), "owner", REPLY)
    assert "Same error as #1." in comment_on(crash.format("build"), title="Sorting heap assertion")


@pytest.mark.parametrize("is_on", [True, False])
def test_related_issues_are_opt_in(github, comment_on, is_on):
    github.push(".github/tracetriage.yml", f"related: {is_on}")
    for title in ("Sort by two columns at once", "Licence of the weights", "Webcam demo on Windows"):
        github.comment(github.open_issue(f"{title}, please.", title, days_ago=90), "owner", REPLY)
    said = comment_on("Can I sort by two columns?", title="Sorting by two columns")
    assert ("Possibly related: #1." in said) is is_on
    assert comment_on("Is there a Docker image?", title="Docker image") == ""


@pytest.mark.databases
def test_stored_text_is_masked_and_follows_edits(github, bot, database, records):
    issue = github.open_issue("My password=hunter2x fails on Tuesdays.", "Ask kim@example.org", labels=["bug"])
    bot.sweep()
    [row] = indexed_rows(records)
    assert row.title == "Ask ***"
    assert row.opening == "My password=*** fails on Tuesdays."
    assert row.labels == ["bug"]
    github.edit(issue, title="Never mind", body="")
    bot.hear(issue, "edited")
    with database.connect() as connection:
        assert connection.execute(select(ISSUES.c.title, ISSUES.c.opening)).all() == [("Never mind", "")]


def test_an_index_of_the_last_release_is_rebuilt_by_a_sweep(github, bot, database, records, earlier, comment_on):
    github.comment(earlier, "owner", REPLY, created_at=earlier["created_at"])
    earlier["updated_at"] = earlier["created_at"]
    bot.sweep()
    records.update(key_version=2)
    with database.begin() as connection:
        connection.execute(ISSUES.update().values(traits=None))
    assert comment_on(sweep=False) == ""
    assert "Same error as #1." in comment_on()


@pytest.mark.parametrize(("reply", "labels"), [("Thanks, I can reproduce it.", []), (None, ["confirmed"])])
def test_a_tracked_issue_is_cited_although_no_reply_says_more(github, bot, comment_on, reply, labels):
    tracked = github.open_issue(UNKNOWN, days_ago=9, labels=labels)
    bot.sweep()
    if reply:
        github.comment(tracked, "owner", reply)
        bot.hear(tracked, "edited")
    assert "the project tracks it there" in comment_on(sweep=False)
