"""A responder is one class and one line. The manners, shadow mode, the journal and undo come with that."""

import pytest

from tests.support.crashes import ORDINARY, SHM, SHM_LABEL
from tests.support.github import REPO, ours
from tracetriage.config.settings import read_settings
from tracetriage.github.app import open_tracker
from tracetriage.github.bulk_retries import Retrier
from tracetriage.issues.issue import Label
from tracetriage.live.undo import Undo
from tracetriage.respond import responders
from tracetriage.respond.answer import Part, Proposal, Section
from tracetriage.respond.responders.responder import Responder
from tracetriage.store.journal import Runs

CONFIG = ".github/tracetriage.yml"
ON_A_TOASTER = "I run it on a toaster.\n\n"


class Toaster(Responder):
    name = "toaster"
    part = Part.ANSWER

    def propose(self, case, facts):
        if "toaster" not in case.issue.body:
            return Proposal("no toaster is named")
        section = Section("Toasters are not supported.", "Automated notice")
        return Proposal("a toaster is named", section, (Label("toaster", "ffffff", ""),))


class Tagger(Responder):
    name = "tagger"

    def propose(self, case, facts):
        return Proposal("a rule", labels=(Label("tagged", "ffffff", ""),) * ("tag me" in case.issue.title))


class Asker(Responder):
    name = "asker"
    part = Part.REQUEST

    def propose(self, case, facts):
        absent = tuple(item for item in ("colour", "size") if f"{item}=" not in case.issue.body)
        if not absent or "?" not in case.issue.title:
            return Proposal("nothing is missing")
        section = Section(f"Which {' and '.join(absent)}?", "Automated request", absent)
        return Proposal("something is missing", section, (Label("waiting", "ffffff", ""),))


@pytest.fixture(autouse=True)
def toys(monkeypatch):
    monkeypatch.setattr(responders, "RESPONDERS", (*responders.RESPONDERS, Toaster(), Tagger(), Asker()))


def test_it_speaks_and_labels_once(github, triage, records):
    issue = github.open_issue(ON_A_TOASTER)
    triage(issue)
    [comment] = ours(issue)
    assert "Toasters are not supported." in comment
    assert issue["labels"] == ["toaster"]
    assert {entry.responder for entry in records.journal.entries(1)} == {"toaster"}
    assert not triage(issue).writes


def test_it_shares_the_one_comment_and_removes_only_its_own_label(github, triage):
    issue = github.open_issue(ON_A_TOASTER + SHM)
    triage(issue)
    [comment] = ours(issue)
    assert comment.index("--shm-size") < comment.index("Toasters") < comment.index("<sub>")
    assert issue["labels"] == [SHM_LABEL, "toaster"]
    issue["body"] = ON_A_TOASTER
    triage(issue)
    assert issue["labels"] == ["toaster"]
    assert "--shm-size" not in ours(issue)[0]
    issue["body"] = ORDINARY
    triage(issue)
    assert issue["labels"] == []
    assert "withdrawn" in ours(issue)[0]


def test_it_obeys_the_manners(github, triage):
    replied, deleted, called_wrong = issues = [github.open_issue(ON_A_TOASTER) for _ in range(3)]
    github.comment(replied, "owner", "Use a real computer for this.")
    for issue in issues:
        triage(issue)
    deleted["comments"].clear()
    github.unlabel(deleted, "owner", "toaster")
    github.comment(called_wrong, "reporter", "/triage wrong")
    for issue in issues:
        triage(issue)
    assert [issue["labels"] for issue in issues] == [["toaster"], [], []]
    assert not any("Toasters" in comment for issue in issues for comment in ours(issue))


def test_shadow_mode_withholds_it(github, triage):
    github.push(CONFIG, "mode: shadow")
    plan = triage(github.open_issue(ON_A_TOASTER))
    assert github.writes == []
    assert [write.responder for write in plan.withheld] == ["toaster", "toaster"]


def test_undo_takes_it_back(github, triage, records, database, as_app):
    runs, tracker = Runs(database, github.url), open_tracker(read_settings(as_app), REPO)
    issue = github.open_issue(ON_A_TOASTER)
    triage(issue, run_id=runs.begin(records.row.id, tracker.me.login, "retriage"))
    assert len(ours(issue)) == 1
    assert issue["labels"] == ["toaster"]
    list(Undo(runs.all()[0], runs, tracker, records, Retrier(print)).apply())
    assert ours(issue) == []
    assert issue["labels"] == []
    assert github.repo.labels == {}


@pytest.mark.parametrize("has_journal", [True, False])
def test_a_label_without_a_comment_does_not_pass_for_a_deleted_one(github, triage, empty_journal, has_journal):
    issue = github.open_issue(ORDINARY, title="tag me")
    triage(issue)
    issue["body"] = SHM
    triage(issue, **{} if has_journal else {"records": empty_journal})
    assert len(ours(issue)) == 1
    assert issue["labels"] == ["tagged", SHM_LABEL]


def test_a_wrong_diagnosis_leaves_the_labels_that_do_not_rest_on_it(github, triage):
    issue = github.open_issue(SHM, title="tag me")
    triage(issue)
    github.comment(issue, "owner", "/triage wrong")
    triage(issue)
    assert issue["labels"] == ["tagged"]


class TestARequest:
    @pytest.fixture
    def asked(self, github, triage, end_leases):
        issue = github.open_issue("It looks odd.", title="Why?")
        triage(issue)
        assert "Which colour and size?" in ours(issue)[0]
        assert issue["labels"] == ["waiting"]
        end_leases()
        return issue

    def test_shrinks_then_goes_and_never_returns(self, triage, asked):
        asked["body"] = "colour=red"
        triage(asked)
        assert "Which size?" in ours(asked)[0]
        assert asked["labels"] == ["waiting"]
        for body in ("colour=red size=9", "It looks odd."):
            asked["body"] = body
            triage(asked)
            assert ours(asked) == []
            assert asked["labels"] == []

    @pytest.mark.parametrize("bodies", [[SHM], ["colour=red size=9", SHM]])
    def test_gives_way_to_an_answer_that_notifies(self, triage, asked, bodies):
        [request] = asked["comments"]
        for asked["body"] in bodies:
            triage(asked)
        [answer] = asked["comments"]
        assert answer["id"] > request["id"]
        assert "Which" not in answer["body"]
        assert asked["labels"] == [SHM_LABEL]
        assert not triage(asked).writes

    def test_ends_with_a_maintainers_reply(self, github, triage, asked):
        github.comment(asked, "owner", "That is how it is meant to look.")
        triage(asked)
        assert ours(asked) == []
        assert asked["labels"] == []

    def test_that_a_person_deleted_ends_our_part(self, triage, asked):
        asked["comments"].clear()
        asked["body"] = SHM
        triage(asked)
        assert ours(asked) == []
        assert asked["labels"] == [SHM_LABEL]

    def test_has_no_label_where_it_may_not_be_made(self, github, triage):
        triage(github.open_issue("It looks odd.", title="Why?", author="owner"))
        assert github.writes == []
