"""`labels.learn` in the App, and in `retriage`."""

import csv

import pytest
from sqlalchemy import select

from tests.support.crashes import SHM, SHM_LABEL
from tests.support.exports import about, sorted_issues
from tests.support.github import BOT, REPO, Fault, timestamp
from tests.support.stored import pass_time
from tracetriage.config.settings import read_settings
from tracetriage.errors import TriageError
from tracetriage.github.app import open_tracker
from tracetriage.github.bulk_retries import Retrier
from tracetriage.live import label_training
from tracetriage.live.configuration import rulebook_of
from tracetriage.live.retriage import Retriage
from tracetriage.live.selection import Selection
from tracetriage.store.repositories import Repositories
from tracetriage.store.tables import ISSUES, LABEL_MODELS, REPOSITORIES

CONFIG, LEARN = ".github/tracetriage.yml", "labels: {learn: true}"
UI = "area/ui"


def open_sorted(github, rows, by="owner"):
    issues = [github.open_issue(row["body"], row["title"], days_ago=100) for row in rows]
    for issue, row in zip(issues, rows, strict=True):
        github.label(issue, by, *row["labels"])
    return issues


@pytest.fixture
def fits(monkeypatch):
    """The examples of each fit. They are fitted here, since a second process takes seconds to start."""
    seen = []

    def fitted_here(examples, config):
        seen.append(examples)
        model = label_training.learn(examples, config)
        return model and label_training._packed(model)

    monkeypatch.setattr(label_training, "_fitted_elsewhere", fitted_here)
    return seen


@pytest.fixture
def report(github, bot):
    def report(label=UI, **fields):
        issue = github.open_issue(**about(label, 99), **fields)
        bot.hear(issue)
        return issue

    return report


@pytest.fixture
def taught(github, bot, fits):
    open_sorted(github, sorted_issues())
    github.push(CONFIG, LEARN)
    bot.sweep()


@pytest.mark.databases
def test_the_first_issue_after_installation_gets_its_label(github, bot, report):
    open_sorted(github, sorted_issues())
    github.push(CONFIG, LEARN)
    bot.sweep()
    assert [(issue["labels"], issue["comments"]) for issue in (report(), report("area/data"))] == [
        ([UI], []),
        (["area/data"], []),
    ]


def test_it_is_off_until_asked_for_and_stays_in_its_repository(github, bot, report, fits):
    github.add_repo("owner/other")
    github.push(CONFIG, LEARN, "owner/other")
    open_sorted(github, sorted_issues())
    bot.sweep()
    assert report()["labels"] == []
    assert fits == []
    bot.hear_push(CONFIG, LEARN)
    assert report()["labels"] == [UI]
    assert report(repo="owner/other")["labels"] == []


def test_switching_it_on_reads_the_labels_given_since_the_last_sweep(github, bot, report, fits):
    bot.sweep()
    for issue in open_sorted(github, sorted_issues()):
        bot.hear(issue, "labeled")
    bot.hear_push(CONFIG, LEARN)
    assert report()["labels"] == [UI]


def test_it_hears_of_labels_and_refits_as_they_grow(github, bot, report, fits):
    bot.hear_push(CONFIG, LEARN)
    for issue in open_sorted(github, sorted_issues()):
        bot.hear(issue, "labeled")
    assert report()["labels"] == [UI]
    assert len(fits) < 30


def test_an_older_model_is_replaced_at_once_and_again_when_the_index_is_rebuilt(
    github, bot, database, report, taught, fits
):
    with database.begin() as connection:
        connection.execute(LABEL_MODELS.update().values(basis="0123456789ab", model=b"in another form"))
        connection.execute(ISSUES.update().values(cues=[3 << 29]))
        connection.execute(REPOSITORIES.update().values(key_version=1))
    fits.clear()
    assert report()["labels"] == [UI]
    assert len(fits[0][0].cues) == 1
    bot.sweep()
    assert len(fits[-1][0].cues) > 1
    assert report()["labels"] == [UI]


def test_an_issue_is_answered_although_the_older_model_cannot_be_replaced(github, bot, database, taught, monkeypatch):
    def out_of_memory(examples, config):
        raise TriageError("fitting the labels ended with status -9")

    with database.begin() as connection:
        connection.execute(LABEL_MODELS.update().values(basis="0123456789ab"))
    monkeypatch.setattr(label_training, "_fitted_elsewhere", out_of_memory)
    issue = github.open_issue(SHM)
    bot.hear(issue)
    assert issue["labels"] == [SHM_LABEL]


def test_people_and_old_issues_are_left_alone(github, bot, report, taught):
    chosen, old, refused = report(labels=["area/data"]), report(days_ago=30), report()
    github.unlabel(refused, "owner", UI)
    bot.hear(refused, "unlabeled")
    bot.hear(refused, "edited")
    assert [issue["labels"] for issue in (chosen, old, refused)] == [["area/data"], [], []]


def test_a_label_stays_whatever_a_later_fit_would_say(github, bot, report, taught):
    issue = report()
    issue.update(about("area/data"))
    bot.hear(issue, "edited")
    bot.hear_push(CONFIG, "labels: {learn: [area/data]}")
    bot.hear(issue, "edited")
    assert issue["labels"] == [UI]


def test_a_label_that_people_keep_taking_off_is_no_longer_given(github, bot, report, taught):
    for _ in range(3):
        issue = report()
        github.unlabel(issue, "owner", UI)
        bot.hear(issue, "unlabeled")
    assert report()["labels"] == []
    assert report("area/data")["labels"] == ["area/data"]


def test_a_deleted_label_is_not_created_again(github, report, taught):
    del github.repo.labels[UI]
    assert report()["labels"] == []
    assert UI not in github.repo.labels


def test_a_label_that_is_renamed_just_after_its_use_is_not_created_again(github, report, taught):
    assert report()["labels"] == [UI]
    github.rename_label(UI, "area/frontend")
    assert report()["labels"] == []
    assert UI not in github.repo.labels


def test_a_renamed_label_is_learned_under_its_new_name(github, bot, database, report, taught):
    for issue in github.repo.issues.values():
        issue["updated_at"] = timestamp(days=100)
    github.rename_label(UI, "area/frontend")
    pass_time(database, days=8)
    bot.sweep()
    assert report()["labels"] == ["area/frontend"]


def test_retriage_does_not_create_a_label_that_is_renamed_during_the_run(github, database, as_owner):
    open_sorted(github, sorted_issues())
    first, second = (github.open_issue(**about(UI, 99)) for _ in range(2))
    github.push(CONFIG, LEARN)
    tracker = open_tracker(read_settings(as_owner), REPO)
    known, patience = Repositories(database, github.url), Retrier(lambda seconds, reason: None)
    work = Retriage(tracker, rulebook_of(tracker), known, Selection(), comments=False, retrier=patience)
    results = work.apply([first["number"], second["number"]])
    next(results)
    assert first["labels"] == [UI]
    github.rename_label(UI, "area/frontend")
    next(results)
    assert second["labels"] == []
    assert UI not in github.repo.labels


def test_our_own_labels_are_no_examples(github, bot, report, taught, fits):
    alone, beside_another = report(), report(labels=["bug"])
    assert {event["actor"]["login"] for event in alone["events"]} == {BOT}
    bot.sweep()
    bot.hear_push(CONFIG, "labels: {learn: ['*', stale]}")
    new = [(one.number, one.labels, one.unknown) for one in fits[-1][60:]]
    assert new == [(beside_another["number"], ["bug"], [UI])]


def test_what_an_author_removes_leaves_the_database(github, bot, database, taught):
    def stored():
        with database.connect() as connection:
            return connection.execute(select(*ISSUES.c["opening", "cues"]).filter_by(number=issue["number"])).one()

    issue = github.open_issue("### Customer\n\nInitech")
    bot.hear(issue)
    before = stored()
    issue["body"] = "### Customer"
    bot.hear(issue, "edited")
    assert "Initech" in before.opening
    assert "Initech" not in stored().opening
    assert set(stored().cues) < set(before.cues)


def test_retriage_learns_with_only_a_token_and_undo_takes_it_back(github, cli, as_owner, tmp_path):
    past = open_sorted(github, sorted_issues())
    unsorted, refused = (github.open_issue(**about(UI, 99), days_ago=50) for _ in range(2))
    github.label(refused, "owner", UI)
    github.unlabel(refused, "owner", UI)
    github.push(CONFIG, LEARN)
    assert (
        "Changed 1 issue." in cli("retriage", REPO, "--apply", "--yes", "--report", "r.csv", settings=as_owner).stdout
    )
    with (tmp_path / "r.csv").open(encoding="utf-8-sig", newline="") as report:
        assert [int(row["number"]) for row in csv.DictReader(report) if row["change"]] == [unsorted["number"]]
    assert unsorted["labels"] == [UI]
    assert refused["labels"] == []
    cli("undo", "--yes", settings=as_owner)
    assert unsorted["labels"] == []
    assert {len(issue["labels"]) for issue in past} == {1}


def test_retriage_learns_where_graphql_is_refused(github, cli, as_owner):
    open_sorted(github, sorted_issues())
    unsorted = github.open_issue(**about(UI, 99))
    github.push(CONFIG, LEARN)
    github.faults.append(Fault("POST /graphql", 404, times=99))
    assert cli("retriage", REPO, "--apply", "--yes", settings=as_owner).returncode == 0
    assert unsorted["labels"] == [UI]


@pytest.mark.parametrize(("giver", "labels"), [(BOT, []), ("github-actions[bot]", [UI])])
def test_retriage_does_not_learn_from_the_app_although_it_lacks_its_journal(github, cli, as_owner, giver, labels):
    open_sorted(github, sorted_issues(), by=giver)
    unsorted = github.open_issue(**about(UI, 99))
    github.push(CONFIG, LEARN)
    assert cli("retriage", REPO, "--apply", "--yes", settings=as_owner).returncode == 0
    assert unsorted["labels"] == labels
