"""`labels evaluate` and `classify --learn-from`"""

import json

from tests.support.exports import REPO, TOPICS, about, results, sorted_issues, write_export


def test_evaluate_gives_each_labels_figures(cli, tmp_path):
    export = write_export(tmp_path, [*sorted_issues(), {"body": "Any news?", "labels": ["stale"]}])
    rows = results(cli("labels", "evaluate", export, "--json"))
    assert {row["label"]: (row["is_used"], row["precision"], row["recall"]) for row in rows} == {
        **dict.fromkeys(TOPICS, (True, 1, 1)),
        "stale": (False, None, None),
    }
    shown = cli("labels", "evaluate", export).stdout
    assert "3 of 4 would be used" in shown
    assert "a label of process" in shown


def test_evaluate_says_so_when_nothing_is_labelled(cli, tmp_path):
    done = cli("labels", "evaluate", write_export(tmp_path, ["It stops."]))
    assert done.returncode == 2
    assert "no issue has labels" in done.stderr


def test_classify_guesses_from_the_past_and_labels_only_where_learning_is_on(cli, tmp_path):
    new = ({"repo": repo, "number": 99, **about("area/ui", 99)} for repo in (REPO, "acme/other"))
    (tmp_path / "new.jsonl").write_text("\n".join(map(json.dumps, new)))
    (tmp_path / "on.yml").write_text("labels: {learn: true}")
    command = ("classify", "new.jsonl", "--json", "--learn-from", write_export(tmp_path, sorted_issues()))
    ours, anothers = results(cli(*command))
    assert [(guess["label"] == "area/ui", guess["is_sure"]) for guess in ours["learned_labels"]] == [
        (True, True),
        (False, False),
        (False, False),
    ]
    assert ours["labels"] == []
    assert anothers["learned_labels"] == []
    assert results(cli(*command, "--config", "on.yml"))[0]["labels"] == ["area/ui"]
