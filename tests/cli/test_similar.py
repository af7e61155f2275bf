import gzip
import json

ERROR = """Traceback (most recent call last):
  File "head.py", line 7, in build
ValueError: The anchor file lists 6 groups, but the head was built for 9"""
ANSWER = [{"body": "You need to list the anchors in pairs, one pair for each head.", "author_association": "OWNER"}]


def issue(number, title="It crashes", body=ERROR, repo="kite/kite", comments=ANSWER, **more):
    return {"repo": repo, "number": number, "title": title, "body": body, "comments": comments, **more}


def export(tmp_path, *rows):
    path = tmp_path / "issues.jsonl"
    path.write_text("".join(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows))
    return path


def results(done):
    return {(row["repo"], row["number"]): row["similar"] for row in map(json.loads, done.stdout.splitlines())}


def numbers(matches):
    return [match["number"] for match in matches]


def test_the_three_latest_answered_issues_are_cited_even_when_others_look_closer(cli, tmp_path):
    answered = [issue(number, f"Problem {number}") for number in (1, 2, 3, 4)]
    unanswered = [issue(number, "Webcam demo", comments=[{"body": "+1"}]) for number in range(5, 11)]
    done = cli("similar", export(tmp_path, issue(11, "Webcam demo"), *unanswered, *answered, issue(12)), "--json")
    matches = results(done)["kite/kite", 11]
    assert done.returncode == 0
    assert numbers(matches) == [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    assert numbers(match for match in matches if match["cited"]) == [4, 3, 2]
    assert all(match["same_error"] for match in matches)
    assert [match["score"] for match in matches] == sorted((match["score"] for match in matches), reverse=True)


def test_repositories_stay_apart_and_pull_requests_are_left_out(cli, tmp_path):
    rows = issue(4), issue(3, repo="other/repo"), issue(2, pull_request={"url": "x"}), issue(1, repo="Kite/Kite")
    found = results(cli("similar", export(tmp_path, *rows), "--json"))
    assert [(key, numbers(matches)) for key, matches in found.items()] == [
        (("kite/kite", 4), [1]),
        (("other/repo", 3), []),
        (("Kite/Kite", 1), []),
    ]


def test_the_later_of_two_rows_for_an_issue_holds(cli, tmp_path):
    done = cli("similar", export(tmp_path, issue(1), issue(2), issue(1, body="Never mind.")), "--json")
    assert len(done.stdout.splitlines()) == 2
    assert [match["same_error"] for match in results(done)["kite/kite", 2]] == [False]


def test_a_bad_row_costs_no_other(cli, tmp_path):
    done = cli("similar", export(tmp_path, issue(1), "{broken", issue(None, "Unnumbered"), issue(2)), "--json")
    assert done.returncode == 2
    assert "issues.jsonl:2" in done.stderr
    assert "'Unnumbered': it has no `number`" in done.stderr
    assert numbers(results(done)["kite/kite", 2]) == [1]


def test_chosen_numbers_of_a_compressed_csv(cli, tmp_path):
    (tmp_path / "issues.csv.gz").write_bytes(gzip.compress(b"number,title\n1,Webcam freezes\n2,Licence\n3,Webcam\n"))
    done = cli("similar", "issues.csv.gz", "--json", "--number", 3, "--number", 9)
    assert {key: numbers(matches) for key, matches in results(done).items()} == {(None, 3): [1, 2]}
    assert done.returncode == 2
    assert "has no issue 9" in done.stderr


def test_the_table_shows_titles_as_text(cli, tmp_path):
    done = cli("similar", export(tmp_path, issue(1, "[bold]Anchors\x1b[2J"), issue(2)), "--number", 2)
    heading, _, row = done.stdout.strip().splitlines()
    assert heading == "kite/kite#2: It crashes"
    assert row.split()[:3:2] == ["#1", "yes"]
    assert "[bold]Anchors" in row
    assert "\x1b" not in done.stdout


def test_a_file_that_is_no_export_is_refused(cli):
    for name, reason in (("notes.txt", "expected an export"), ("missing.jsonl", "No such file")):
        done = cli("similar", name)
        assert done.returncode == 2
        assert reason in done.stderr


def test_each_line_names_the_reply_that_solved_it(cli, tmp_path):
    thread = [{"body": "Which version do you use?"}, {"body": "Fixed in #9.", "author_association": "MEMBER"}]
    done = cli("similar", export(tmp_path, issue(1, comments=thread), issue(2, comments=thread[:1])), "--json")
    assert [json.loads(line)["answer"] for line in done.stdout.splitlines()] == [1, None]


def test_an_export_without_threads_shows_the_same_error_but_nothing_to_cite(cli, tmp_path):
    done = cli("similar", export(tmp_path, issue(1, comments=None), issue(2, comments=None)), "--json")
    [match] = results(done)["kite/kite", 2]
    assert match["same_error"]
    assert not match["cited"]


def test_classify_cites_the_past_that_it_is_given(cli, tmp_path):
    answer = {"id": 77, "body": "You need to list the anchors in pairs.", "author_association": "OWNER"}
    solved = issue(5, comments=[answer], html_url="https://github.com/kite/kite/issues/5", state="closed")
    past = export(tmp_path, issue(4, repo="other/repo", comments=[]), solved, issue(6, comments=[]))
    rows = map(json.loads, cli("classify", past, "--learn-from", past, "--json").stdout.splitlines())
    first, second, third = (row["comment"] for row in rows)
    assert first is None
    assert second is None
    assert f"issues/5#issuecomment-77) looks like the answer.\n  > `{answer['body']}`" in third
    alone = cli("classify", "-", "--json", "--learn-from", export(tmp_path, solved), stdin=ERROR)
    assert "Same error as #5." in json.loads(alone.stdout)["comment"]
