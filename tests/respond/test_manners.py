"""Each rule of conduct, through PyGithub and the GitHub stand-in."""

import pytest

from tests.support.crashes import ORDINARY, PICKLE, PICKLE_LABEL, SHM, SHM_LABEL
from tests.support.github import BOT, REPO, Fault, ours, timestamp
from tracetriage.errors import InputError, TemporaryError, TriageError

CONFIG = ".github/tracetriage.yml"
MARKED = "<!-- tracetriage v=1 signature=shm-exhaustion -->\nAn earlier answer."


def test_comment_comes_first_then_a_label_in_its_familys_colour(github, answered):
    assert github.writes == [
        f"POST /repos/{REPO}/{path}" for path in ("issues/1/comments", "labels", "issues/1/labels")
    ]
    assert answered["labels"] == [SHM_LABEL]
    assert github.repo.labels[SHM_LABEL]["color"] == "1d76db"
    assert "shared memory" in github.repo.labels[SHM_LABEL]["description"]


def test_a_label_that_exists_keeps_its_look(github, triage):
    github.repo.labels[SHM_LABEL] = {"name": "Error: SHM-exhaustion", "color": "000000"}
    issue = github.open_issue(SHM)
    triage(issue)
    assert github.repo.labels[SHM_LABEL]["color"] == "000000"
    assert not triage(issue).writes


def test_an_unknown_failure_gets_nothing(github, triage):
    triage(github.open_issue(ORDINARY))
    assert github.writes == []


@pytest.mark.parametrize("fields", [{"locked": True}, {"pull_request": {"url": "..."}}])
def test_locked_issues_and_pull_requests_get_nothing(github, triage, fields):
    triage(github.open_issue(SHM, **fields))
    assert github.writes == []


class TestIsThereAnAnswerAlready:
    def test_a_second_look_writes_nothing(self, triage, answered):
        assert not triage(answered).writes

    @pytest.mark.parametrize("author", ["github-actions[bot]", "owner"])
    def test_anothers_answer_blocks_ours_and_is_not_edited(self, github, triage, author):
        issue = github.open_issue(PICKLE)
        github.comment(issue, author, MARKED)
        triage(issue)
        assert github.writes == []

    def test_the_command_line_respects_the_app(self, triage, answered, as_owner, empty_journal):
        answered["body"] = PICKLE
        assert not triage(answered, as_owner, empty_journal).writes

    @pytest.mark.parametrize(
        ("author", "body"),
        [("stranger", MARKED), ("other-app[bot]", MARKED), (None, MARKED), ("github-actions[bot]", f"Hello\n{MARKED}")],
    )
    def test_a_pasted_marker_is_no_answer(self, github, triage, author, body):
        issue = github.open_issue(SHM)
        github.comment(issue, author, body)
        triage(issue)
        assert len(ours(issue)) == 1

    def test_the_later_of_two_of_ours_is_deleted(self, github, triage, answered):
        [first] = answered["comments"]
        github.comment(answered, BOT, first["body"])
        triage(answered)
        assert answered["comments"] == [first]

    def test_ours_is_found_on_a_later_page(self, github, triage, answered, empty_journal):
        first = answered["comments"].pop()
        answered["events"].clear()
        for _ in range(120):
            github.comment(answered, "stranger", "+1")
        answered["comments"].append(first)
        assert not triage(answered, records=empty_journal).writes


class TestMayWeCommentForTheFirstTime:
    @pytest.mark.parametrize(
        ("fields", "reason"),
        [
            ({"state": "closed"}, "closed"),
            ({"author": "owner"}, "maintainer"),
            ({"author": "triager"}, "maintainer"),
            ({"author": "nightly[bot]"}, "bot"),
            ({"days_ago": 8}, "7 days"),
        ],
    )
    def test_some_issues_are_only_labelled(self, github, triage, fields, reason):
        github.repo.roles["triager"] = "triage"
        issue = github.open_issue(SHM, **fields)
        assert reason in str(triage(issue))
        assert ours(issue) == []
        assert issue["labels"] == [SHM_LABEL]

    @pytest.mark.parametrize(
        ("author", "body", "speaks"),
        [
            ("owner", "Try fewer workers.", False),
            ("owner", "Thanks for opening this! Your container's /dev/shm is too small.", False),
            ("owner", "/dev/shm is full", False),
            ("owner", "/assign @owner", True),
            ("owner", "Hi @reporter! Thanks for opening your first issue. A maintainer will take a look soon.", True),
            ("owner", "Check the tutorials first. This is an automated response.", True),
            ("welcome[bot]", "Have you tried the FAQ?", True),
            ("stranger", "Same here.", True),
        ],
    )
    def test_only_a_maintainers_real_reply_silences_us(self, github, triage, author, body, speaks):
        issue = github.open_issue(SHM)
        github.comment(issue, author, body)
        triage(issue)
        assert bool(ours(issue)) == speaks

    def test_a_long_welcome_within_seconds_is_a_greeting(self, github, triage):
        issue = github.open_issue(SHM, created_at=timestamp(seconds=5))
        github.comment(issue, "owner", "Thank you for your interest in our work! " + "Here is one more link. " * 12)
        triage(issue)
        assert ours(issue)

    def test_a_fresh_traceback_on_an_old_issue_is_answered(self, github, triage):
        issue = github.open_issue("It crashes.", days_ago=30)
        github.comment(issue, "reporter", SHM)
        triage(issue)
        assert ours(issue)

    def test_the_age_limit_can_be_lifted(self, github, triage):
        issue = github.open_issue(SHM, days_ago=400)
        triage(issue, any_age=True)
        assert ours(issue)

    def test_a_deleted_account_is_an_ordinary_author(self, github, triage):
        issue = github.open_issue(SHM, author=None)
        triage(issue)
        assert ours(issue)


class TestDiagnosingAgain:
    def test_an_edit_changes_the_one_comment_and_the_label(self, triage, answered):
        [before] = (comment["id"] for comment in answered["comments"])
        answered["body"] = PICKLE
        triage(answered)
        [comment] = answered["comments"]
        assert comment["id"] == before
        assert answered["labels"] == [PICKLE_LABEL]
        assert "4 GiB" in comment["body"]

    def test_so_does_the_authors_later_traceback(self, github, triage, answered):
        github.comment(answered, "reporter", f"Now I get\n```\n{PICKLE}\n```")
        triage(answered)
        [comment] = ours(answered)
        assert "4 GiB" in comment
        assert not triage(answered).writes

    @pytest.mark.parametrize(
        ("author", "body"),
        [
            ("stranger", PICKLE),
            ("reporter", "Thanks, I tried num_workers=0."),
            ("reporter", ORDINARY),
            ("reporter", SHM),
        ],
    )
    def test_other_comments_change_nothing(self, github, triage, answered, author, body):
        github.comment(answered, author, body)
        assert not triage(answered).writes

    def test_a_reply_that_quotes_us_is_not_a_new_report(self, github, triage, answered):
        github.comment(
            answered, "reporter", "".join(f"> {line}\n" for line in ours(answered)[0].splitlines()) + "\nNo."
        )
        answered["body"] = PICKLE
        triage(answered)
        assert answered["labels"] == [PICKLE_LABEL]


class TestMayWeTakeSomethingBack:
    @pytest.mark.parametrize("mode", ["comment", "label", "shadow", "off"])
    def test_a_changed_verdict_shrinks_the_comment_in_every_mode(self, github, triage, answered, mode):
        github.push(CONFIG, f"mode: {mode}")
        github.comment(answered, "owner", "That looks right.")
        answered.update(body=ORDINARY, state="closed")
        triage(answered)
        [(marker, line)] = map(str.splitlines, ours(answered))
        assert marker.startswith("<!-- tracetriage")
        assert "withdrawn" in line
        assert answered["labels"] == []

    def test_a_withdrawn_comment_is_reused(self, triage, answered):
        [original] = ours(answered)
        for body in (ORDINARY, SHM):
            answered["body"] = body
            triage(answered)
        assert ours(answered) == [original]
        assert answered["labels"] == [SHM_LABEL]

    def test_a_new_configuration_takes_nothing_back(self, github, triage, answered):
        github.push(CONFIG, "signatures: {shm-exhaustion: off}")
        assert not triage(answered).writes


class TestMayWeTouchThisLabel:
    @pytest.mark.parametrize("remover", ["owner", None])
    def test_one_that_a_person_removed_stays_off(self, github, triage, answered, remover):
        github.unlabel(answered, remover, SHM_LABEL)
        assert not triage(answered).writes

    def test_one_that_a_person_added_stays_on(self, github, triage, answered):
        github.unlabel(answered, "owner", SHM_LABEL)
        github.label(answered, "owner", SHM_LABEL)
        github.label(answered, "owner", "bug")
        answered["body"] = ORDINARY
        triage(answered)
        assert answered["labels"] == [SHM_LABEL, "bug"]

    def test_a_token_removes_only_what_the_journal_records(self, github, triage, as_owner):
        issue = github.open_issue(SHM)
        github.label(issue, "owner", PICKLE_LABEL)
        triage(issue, as_owner, may_comment=False)
        assert issue["labels"] == [PICKLE_LABEL, SHM_LABEL]
        issue["body"] = ORDINARY
        triage(issue, as_owner, may_comment=False)
        assert issue["labels"] == [PICKLE_LABEL]

    def test_a_token_tells_its_own_removal_from_its_owners(self, github, triage, as_owner):
        issue = github.open_issue(SHM)
        for body in (SHM, ORDINARY, SHM):
            issue["body"] = body
            triage(issue, as_owner, may_comment=False)
        github.unlabel(issue, "owner", SHM_LABEL)
        assert not triage(issue, as_owner, may_comment=False).writes


class TestWasOurCommentDeleted:
    def test_it_does_not_return(self, triage, answered):
        answered["comments"].clear()
        answered["body"] = PICKLE
        triage(answered)
        assert ours(answered) == []

    def test_our_label_event_tells_even_without_a_journal(self, triage, answered, empty_journal):
        answered["comments"].clear()
        assert not triage(answered, records=empty_journal).writes

    def test_the_journal_tells_even_without_a_label_event(self, github, triage):
        issue = github.open_issue(SHM)
        github.label(issue, "owner", SHM_LABEL)
        triage(issue)
        issue["comments"].pop()
        assert not triage(issue).writes

    def test_a_label_only_write_is_no_deletion(self, github, triage):
        issue = github.open_issue(SHM)
        triage(issue, may_comment=False)
        triage(issue)
        assert len(ours(issue)) == 1


class TestWhichConfigurationHolds:
    @pytest.mark.parametrize(("mode", "labels"), [("label", [SHM_LABEL]), ("shadow", []), ("off", [])])
    def test_the_repositorys_own(self, github, triage, mode, labels):
        github.push(CONFIG, f"mode: {mode}")
        issue = github.open_issue(SHM)
        triage(issue)
        assert ours(issue) == []
        assert issue["labels"] == labels

    @pytest.mark.parametrize("status", [403, 500, 502])
    def test_only_a_404_means_the_defaults(self, github, triage, status):
        github.faults.append(Fault("/contents/", status, times=2))
        issue = github.open_issue(SHM)
        with pytest.raises(TemporaryError):
            triage(issue)
        assert github.writes == []

    def test_a_broken_one_is_not_the_defaults(self, github, triage):
        github.push(CONFIG, "mode: silent")
        with pytest.raises(InputError, match="mode"):
            triage(github.open_issue(SHM))
        assert github.writes == []


def test_a_comment_stored_before_a_502_is_not_sent_again(github, triage):
    github.faults.append(Fault("POST .*/comments", 502, after_storing=True))
    issue = github.open_issue(SHM)
    with pytest.raises(TriageError):
        triage(issue)
    triage(issue)
    assert len(ours(issue)) == 1
    assert issue["labels"] == [SHM_LABEL]
