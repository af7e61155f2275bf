import cmarkgfm
import pytest
import yaml

from tests.support.crashes import SHM
from tests.support.exports import crash, raised, results, write_export

TOO_WIDE = [raised(f"ValueError: Row {row} has {row * 3} cells too many") for row in (1, 20, 300)]
LOCKED = raised("OSError: The table is locked by another sorter")
NO_FIRST = crash("IndexError: list index out of range", source="first = rows[0]")
BAD_SHAPE = [crash(f"RuntimeError: shape '[{size}, 2]' is invalid for input of size 7", "fold") for size in (4, 8)]
BAD_BYTE = raised(
    "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte",
    path="/env/lib/python3.12/codecs.py",
)
TRACKER = [LOCKED, *TOO_WIDE, LOCKED, SHM, SHM, SHM, SHM, NO_FIRST, NO_FIRST, *BAD_SHAPE, BAD_BYTE, BAD_BYTE, "Hello"]


@pytest.fixture
def suggest(cli, tmp_path):
    return lambda issues, *options: cli("signatures", "suggest", write_export(tmp_path, issues), *options)


def numbers(row):
    return sorted(issue["number"] for issue in row["issues"])


def test_unanswered_crashes_are_drafted_with_their_gain_on_the_newest_fifth(suggest):
    rows = results(suggest(TRACKER, "--json"))
    assert [numbers(row) for row in rows] == [[12, 13], [10, 11], [2, 3, 4], [1, 5]]
    assert [row["newest"] for row in rows] == [1, 0, 0, 0]
    assert yaml.safe_load(rows[2]["yaml"])[rows[2]["id"]]["match"] == {
        "type": "ValueError",
        "message": r"Row \d+ has \d+ cells too many",
    }
    assert "2 issues, 1 in the newest fifth: RuntimeError: shape" in suggest(TRACKER).stdout


def test_a_crash_that_died_out_is_not_drafted_whatever_the_exports_order(suggest):
    oldest_first = [*TOO_WIDE * 4, *[SHM] * 50, LOCKED, LOCKED]
    issues = [{"number": number, "body": body} for number, body in enumerate(oldest_first, 1)]
    [row] = results(suggest(issues[::-1], "--json"))
    assert numbers(row) == [63, 64]
    assert row["newest"] == 2


def test_a_crash_with_a_remembered_reply_is_answered(suggest):
    reply = {"author_association": "OWNER", "body": "You need to delete the lock file.\n\n/triage remember"}
    assert results(suggest([{"body": LOCKED, "comments": [reply]}, LOCKED, LOCKED], "--json")) == []


@pytest.mark.parametrize(
    "frame",
    [
        "[PG ID 2 PG GUID 3 Rank 0] Process group watchdog thread terminated with exception: {}",
        "The sorter on the second host of this group gave up its share of the rows after it met: {}",
        "The sorter on this host has given up with '{}', so the rows stay as they were",
    ],
)
def test_errors_that_share_a_class_and_an_opening_are_not_one_draft(suggest, frame):
    causes = ["Uncorrectable ECC fault in the sorting heap", "Waited too long for the other half of the table"]
    bodies = [raised(f"SortError: {frame.format(cause)}") for cause in causes]
    assert sorted(map(numbers, results(suggest(bodies * 2, "--json")))) == [[1, 3], [2, 4]]


def test_a_draft_that_would_go_by_the_class_alone_is_dropped(suggest):
    bodies = [crash("SortError"), crash("SortError"), crash("SortError: Uncorrectable ECC fault in the heap")]
    assert results(suggest(bodies, "--json")) == []


@pytest.mark.parametrize(("options", "counts"), [(("--limit", 2), [2, 2]), (("--min-count", 3), [3])])
def test_limits(suggest, options, counts):
    assert [row["count"] for row in results(suggest(TRACKER, "--json", *options))] == counts


def test_each_draft_wins_its_own_issues_and_only_labels(suggest, cli):
    rows = results(suggest(TRACKER, "--json", "-o", "drafts.yml"))
    changed = results(cli("signatures", "backtest", "issues.jsonl", "--config", "drafts.yml", "--json"))
    assert {row["number"]: row["new"]["signature"] for row in changed} == {
        number: row["id"] for row in rows for number in numbers(row)
    }
    assert not any(row["new"]["advises"] for row in changed)
    assert cli("signatures", "check", "drafts.yml").returncode == 0


def test_drafts_of_awkward_messages_pass_the_check(suggest, cli):
    errors = [
        "RuntimeError: ValueError: Row 3 was refused by the remote sorter",
        "OSError: See note #4 on “locked” tables",
        "ValueError: No column matches the pattern name.* in this table",
    ]
    rows = results(suggest([*map(raised, errors)] * 2, "--json", "-o", "drafts.yml"))
    assert sorted(map(numbers, rows)) == [[1, 4], [2, 5], [3, 6]]
    assert cli("signatures", "check", "drafts.yml").returncode == 0


def test_a_draft_comments_once_its_advice_is_written_and_is_not_suggested_again(suggest, cli, tmp_path):
    suggest(TOO_WIDE, "-o", "drafts.yml")
    text = (tmp_path / "drafts.yml").read_text("utf-8").replace("    # ", "    ")
    (tmp_path / "drafts.yml").write_text(text, "utf-8")
    assert cli("signatures", "list", "--config", "drafts.yml").returncode == 2  # Empty advice is never posted.
    text = text.replace("next line.", "next line.\n      It holds a comma.")
    (tmp_path / "drafts.yml").write_text(text.replace("likewise.", '\n        Quote the cell: use `"`.'), "utf-8")
    [result] = results(cli("classify", "-", "--json", "--config", "drafts.yml", stdin=TOO_WIDE[0]))
    assert 'Quote the cell: use `"`.' in result["comment"]
    assert [
        numbers(row) for row in results(suggest([*TOO_WIDE, LOCKED, LOCKED], "--json", "--config", "drafts.yml"))
    ] == [[4, 5]]


def test_a_generic_error_elsewhere_is_left_alone(suggest):
    other_line = crash("IndexError: list index out of range", source="last = names[key]")
    [row] = results(suggest([NO_FIRST, other_line, NO_FIRST, "IndexError: list index out of range"], "--json"))
    assert numbers(row) == [1, 3]


def test_a_draft_never_displaces_an_answer(suggest, cli):
    answered = f"ERROR: Unexpected bus error encountered in worker. Insufficient shared memory (shm).\n{LOCKED}"
    [row] = results(suggest([answered, *[LOCKED] * 4], "--json", "-o", "drafts.yml"))
    assert numbers(row) == [2, 3, 4, 5]
    changed = results(cli("signatures", "backtest", "issues.jsonl", "--config", "drafts.yml", "--json"))
    assert [row["change"] for row in changed] == ["gained"] * 4


def test_a_wrappers_draft_leaves_later_answers_alone_too(suggest, cli):
    wrapper = raised("RuntimeError: The sorter has met an unexpected error in one of its helpers")
    [row] = results(suggest([wrapper] * 2, "--json", "-o", "drafts.yml"))
    assert "something else failed" in row["cautions"][0]
    later = f"ERROR: Unexpected bus error encountered in worker. Insufficient shared memory (shm).\n{wrapper}"
    [result] = results(cli("classify", "-", "--json", "--config", "drafts.yml", stdin=later))
    assert result["signature"] == "shm-exhaustion"


def test_ids_clash_with_none_and_fit_the_label(suggest, tmp_path):
    (tmp_path / "my.yml").write_text("label: 'a known crash here: $id'\nsignatures: {gpu-oom: off}")
    errors = [f"{kind}: The table is locked by another sorter until tomorrow" for kind in ("OSError", "ValueError")]
    bodies = [*map(raised, errors), raised("Exception: the GPU OOM")]
    rows = results(suggest(bodies * 2, "--json", "--config", "my.yml"))
    assert len({row["id"] for row in rows} - {"gpu-oom"}) == len(rows) >= 2
    assert all(len(f"a known crash here: {row['id']}") <= 50 for row in rows)


def test_insiders_replies_are_shown(suggest):
    def said(login, association, body):
        return {"user": {"login": login}, "author_association": association, "body": body}

    comments = [
        said("owner", "OWNER", "Thank you for opening this issue! We will look into it."),
        said("passer-by", "NONE", "You should try to reinstall everything."),
        said("owner", "OWNER", "Two sorters share one folder here; give each its own."),
    ]
    [row] = results(suggest([{"body": LOCKED, "comments": comments}, LOCKED], "--json"))
    assert [(reply["author"], reply["text"]) for reply in row["replies"]] == [("owner", comments[2]["body"])]


def test_without_authors_only_advice_is_shown(suggest):
    saved_reply = "Make sure that you have read the whole manual first."
    noise = [
        "Same problem here, and I tried to update the package.",
        "This issue has been automatically marked as stale because it has not had recent activity.",
        "Did you try to remove the file?",
        saved_reply,
    ]
    advice = {"body": LOCKED, "comments": [*noise, "> It stops\n\nHello @someone. You need to delete the lock file."]}
    others = [{"body": SHM, "comments": [saved_reply]}] * 10
    [row] = results(suggest([advice, {"body": LOCKED, "comments": noise}, *others], "--json"))
    assert [reply["text"] for reply in row["replies"]] == ["You need to delete the lock file."]


def test_footers_and_other_users_pleas_are_no_replies(suggest):
    comments = [
        "Thanks!\n\nThis e-mail is confidential. If it is not meant for you, you must delete it.",
        "OK\n\nOn Mon, 3 May 2021, Kim wrote:\nYou should try the other folder.",
        "I get this too, because my folder is shared. You need to fix this. Please help!",
        {"author_association": "NONE", "body": "You should really make sure that it is fixed."},
    ]
    [row] = results(suggest([{"body": LOCKED, "comments": comments}, LOCKED], "--json"))
    assert row["replies"] == []


def test_errors_are_grouped_by_what_their_wrapper_holds(suggest):
    wrapper = "RuntimeError: The sorter could not be started on this host because of the following error"
    inner = ["The key column holds two kinds of value", "The licence of this sorter has run out"]
    bodies = [raised(f"{wrapper}: {error}") for error in inner] + [raised(wrapper)]
    bodies.append(raised("RuntimeError: Engine process failed to start"))
    assert sorted(map(numbers, results(suggest(bodies * 2, "--json")))) == [[1, 5], [2, 6]]


def test_a_native_crash_is_drafted_unless_it_names_no_cause(suggest, cli):
    failed = "```\n/src/{}/heap.cc:{}: GGML_ASSERT(rows fit into the sorting heap) failed\nAborted (core dumped)\n```"
    bodies = [failed.format("kim", 41), failed.format("build", 57), *["```\nSegmentation fault (core dumped)\n```"] * 2]
    [row] = results(suggest(bodies, "--json", "-o", "drafts.yml"))
    assert numbers(row) == [1, 2]
    assert cli("signatures", "check", "drafts.yml").returncode == 0


def test_issue_text_stays_text_and_secrets_stay_out(suggest, tmp_path):
    token = "ghp_" + "a1B2" * 9
    error = f"ValueError: Ask @everyone` **now** [here](x) about: #row <b> in /home/kim/t.csv with {token}"
    reply = f"You need {token}\u2028mode: off\x85mode: off\x1b[2J\ud800 [bold]"
    body = "```\n" + raised(error, path="/home/kim/run.py") + "\n```"
    issue = {"body": body, "comments": [reply], "title": "\x1b]0;x\x07"}
    done = suggest([issue, issue], "-o", "drafts.yml")
    text = (tmp_path / "drafts.yml").read_text("utf-8")
    assert not any(part in text + done.stdout for part in (token, "kim", "\x1b"))
    document = yaml.safe_load(text)
    assert list(document) == ["version", "signatures"]
    [draft] = document["signatures"].values()
    html = cmarkgfm.github_flavored_markdown_to_html(f"**{draft['title']}**")
    assert html.startswith("<p><strong><code>ValueError: Ask @everyone")
    assert html.count("<") == 6
    assert html.endswith("</code></strong></p>\n")


def test_an_existing_file_is_never_overwritten(suggest, tmp_path):
    (tmp_path / "drafts.yml").write_text("mine")
    done = suggest(TOO_WIDE, "-o", "drafts.yml")
    assert done.returncode == 2
    assert "drafts.yml: exists already" in done.stderr
    assert (tmp_path / "drafts.yml").read_text() == "mine"


def test_nothing_recurs(suggest, tmp_path):
    done = suggest([LOCKED, SHM, "Hello"], "-o", "drafts.yml")
    assert done.returncode == 0
    assert not (tmp_path / "drafts.yml").exists()
    assert "3 issues, 1 with a crash that gets no answer" in done.stdout


def test_a_bad_row_costs_no_other(suggest):
    done = suggest([LOCKED, {"body": ["a list"]}, LOCKED])
    assert done.returncode == 2
    assert "issues.jsonl:2" in done.stderr
    assert "https://github.com/acme/sorter/issues/3" in done.stdout
    assert "contains: The table is locked by another sorter" in done.stdout


def answered(report, reply, association="MEMBER", **fields):
    return {"body": report, "comments": [{"author_association": association, "body": reply}], **fields}


def test_replies_that_maintainers_keep_typing_are_grouped(suggest):
    def said(body, association="MEMBER"):
        return answered("How is this done?", body, association, title="How do I unlock a shared spool folder?")

    lock = "You need to delete the stray lock file in the spool folder{}."
    issues = [
        *(said(lock.format(end)) for end in ("", " first", " and restart")),
        said("You should sort dates by converting the column into timestamps beforehand."),
        *[said("You should reinstall the graphics driver and reboot the whole machine.", "NONE")] * 2,
        *[said("This issue has been automatically marked as stale. You should reopen it with more details.")] * 2,
        *[said("This problem has been addressed in recent versions, so I am closing the ticket.")] * 2,
    ]
    [row] = results(suggest(issues, "--replies", "--json"))
    assert numbers(row) == [1, 2, 3]
    assert "stray lock file" in row["reply"]["text"]
    assert "Say `/triage remember`" in suggest(issues).stdout
    assert suggest(issues, "--json").stdout == ""


def test_a_listed_reply_is_one_that_remember_would_repeat(suggest, cli, tmp_path):
    reply = "You need to delete the stray lock file in the spool folder."
    too_long = f"You should quote every cell that holds a comma or tab. {'Cells are split there. ' * 100}"
    issues = [
        *(answered(report, reply, "OWNER") for report in (NO_FIRST, LOCKED, BAD_BYTE, LOCKED, "Hello")),
        *(answered(report, too_long) for report in TOO_WIDE),
    ]
    [row] = results(suggest(issues, "--replies", "--json"))
    assert [issue["number"] for issue in row["issues"]] == [2, 4]

    issues[1]["comments"][0]["body"] += "\n\n/triage remember"
    export = write_export(tmp_path, issues)
    assert reply in results(cli("classify", export, "--learn-from", export, "--json"))[3]["comment"]


@pytest.mark.parametrize(
    "template",
    [
        "### Steps\nYou should list each step that you took.\n### System\n- Sorter version:\n- Python version:",
        "You should list each step that you took.\nName your table format.\nName your system.\nAttach the whole log.",
    ],
    ids=["by its look", "as posts show it"],
)
def test_an_issue_template_is_no_reply(suggest, template):
    posts = [f"{template}\nNone."] * 3 if "###" not in template else []
    issues = [*posts, *[answered(LOCKED, template)] * 3]
    assert suggest(issues, "--replies", "--json").stdout == ""
    [row] = results(suggest(issues, "--json"))
    assert row["replies"] == []
