import pytest

from tests.support.crashes import ORDINARY, PICKLE, SHM, THIN
from tests.support.exports import made_up_tracker, raised, results, write_export

NO_ROWS = raised("ValueError: The table has no rows to sort")
LABELS = "signatures:\n  no-rows: {contains: has no rows}\n"
COMMENTS = "signatures:\n  no-rows: {contains: has no rows, cause: The file is empty.}\n"


@pytest.fixture
def backtest(cli, tmp_path):
    def run(issues, new, *options, old=None):
        (tmp_path / "new.yml").write_text(new)
        if old:
            (tmp_path / "old.yml").write_text(old)
            options = (*options, "--against", "old.yml")
        return cli("signatures", "backtest", write_export(tmp_path, issues), "--config", "new.yml", *options)

    return run


def test_gained_lost_and_changed(backtest):
    new = f"{LABELS}  pickle-4gib: off\n  our-cache: {{contains: unable to write to file, overrides: shm-exhaustion}}"
    rows = results(backtest([ORDINARY, NO_ROWS, PICKLE, SHM, "Hello"], new, "--json"))
    assert [(row["number"], row["change"], row["old"]["signature"], row["new"]["signature"]) for row in rows] == [
        (2, "gained", None, "no-rows"),
        (3, "lost", "pickle-4gib", None),
        (4, "changed", "shm-exhaustion", "our-cache"),
    ]
    assert rows[0]["url"] == "https://github.com/acme/sorter/issues/2"
    assert rows[0]["new"]["evidence"] == "ValueError: The table has no rows to sort"
    assert rows[1]["old"]["evidence"] == PICKLE


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        (LABELS, COMMENTS, "now-comments"),
        (COMMENTS, LABELS, "now-only-labels"),
        (COMMENTS, f"note: See the FAQ.\n{COMMENTS}", "reworded"),
        (LABELS, f"label: crash/$id\n{LABELS}", "reworded"),
    ],
)
def test_the_same_verdict_with_another_answer(backtest, old, new, change):
    assert [row["change"] for row in results(backtest([NO_ROWS], new, "--json", old=old))] == [change]


def test_the_listing_and_its_summary(backtest):
    elsewhere = {"body": NO_ROWS, "html_url": "https://git.example/acme/sorter/issues/2", "title": "[red]\x1b[2JOops"}
    shown = backtest([NO_ROWS, elsewhere, SHM], f"note: See the FAQ.\n{COMMENTS}", old="cite: false").stdout
    assert "Gained (2): nothing -> no-rows (comment)" in shown
    assert "https://git.example/acme/sorter/issues/2  [red]\ufffd[2JOops" in shown
    assert "ValueError: The table has no rows to sort" in shown
    assert ["no-rows", "0", "2", "2", "0", "0", "2"] in [line.split() for line in shown.splitlines()]
    assert "issues/3" not in shown
    assert shown.endswith("Comments in all: 1 before, 3 after.\n3 issues: 2 gained, 1 reworded.\n")


def test_no_difference(backtest):
    done = backtest([SHM, {"body": NO_ROWS, "pull_request": {"url": "x"}}], LABELS)
    assert done.returncode == 0
    assert done.stdout == "1 issue: no difference.\n"


def test_a_bad_row_costs_no_other(backtest):
    done = backtest([{"body": ["a list"]}, NO_ROWS], LABELS, "--json")
    assert done.returncode == 2
    assert [row["number"] for row in results(done)] == [2]
    assert "issues.jsonl:1" in done.stderr


def test_a_large_export_is_compared_on_every_core(backtest):
    rows = results(backtest([NO_ROWS, SHM, *["Hello"] * 8] * 220, LABELS, "--json"))
    assert [row["number"] for row in rows] == list(range(1, 2_200, 10))


def test_bad_input_is_named(backtest, cli):
    assert "old.yml" in backtest([SHM], LABELS, old="mode: loud").stderr
    done = cli("signatures", "backtest", "new.yml", "--config", "new.yml")
    assert done.returncode == 2
    assert "new.yml: expected an export" in done.stderr


def test_the_maintainers_reply_and_the_runner_up_are_shown(backtest):
    reply = {"user": {"login": "kim"}, "author_association": "OWNER", "body": "You need to give it a header row."}
    plea = {"user": {"login": "sam"}, "author_association": "NONE", "body": "Same here, please help!"}
    issues = [{"body": NO_ROWS, "comments": [plea, reply]}]
    new = f"{COMMENTS}  any-table: {{contains: The table, fallback: true}}"
    shown = backtest(issues, new).stdout
    assert "kim replied: You need to give it a header row." in shown
    assert "Runner-up: any-table (" in shown
    [row] = results(backtest(issues, new, "--json"))
    assert row["reply"] == {"author": "kim", "text": reply["body"]}
    assert row["new"]["runner_up"]["id"] == "any-table"


def test_requests_do_not_pass_for_a_signatures_comments(backtest):
    [row] = results(backtest([THIN], "ask: true", "--json"))
    assert row["change"] == "other-sections"
    assert row["new"]["sections"] == ["missing_information"]
    assert row["new"]["labels"] == ["needs info"]


@pytest.mark.parametrize(
    ("new", "shown"),
    [
        ("labels: {rules: {docker: {title: Docker}}}", "Other labels (1): gains label `docker`"),
        ("labels: {learn: true}", "gains label `area: csv`"),
        ("cite: false", "Other sections (1): loses section `same_error`"),
        ("related: true", "gains section `same_error`"),
        ("ask: true", "gains label `needs info`, gains section `missing_information`"),
        ("create_labels: false", "error: shm-exhaustion -> no label"),
        ("mode: label", "Now only labels (1): shm-exhaustion (comment) -> shm-exhaustion (label)"),
        ("mode: shadow", "other mode"),
        ("mode: 'off'", "Lost (1): shm-exhaustion (comment) -> nothing"),
    ],
)
def test_whatever_a_configuration_changes_shows(backtest, new, shown):
    assert shown in backtest(made_up_tracker(), new).stdout


def test_what_an_export_cannot_show_is_named(backtest):
    assert "`attachments` differs" in backtest([SHM], "attachments: false").stderr


def test_a_checkout_without_a_configuration_stands_for_the_defaults(backtest, tmp_path):
    (tmp_path / "before").mkdir()
    done = backtest([NO_ROWS], LABELS, "--against", "before")
    assert done.stdout.endswith("1 issue: 1 gained.\n")
    assert "before holds no configuration" in done.stderr
    assert backtest([NO_ROWS], LABELS, "--against", "missing").returncode == 2


@pytest.mark.parametrize(("fields", "is_told"), [({"comments": []}, False), ({"comments": 2}, True), ({}, True)])
def test_export_is_suggested_only_where_comments_were_left_out(backtest, fields, is_told):
    assert ("`tracetriage export`" in backtest([{"body": NO_ROWS} | fields], LABELS).stderr) == is_told
