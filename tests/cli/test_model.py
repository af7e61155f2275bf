import json

from tests.support.crashes import ORDINARY, PICKLE, SHM


def row_of(name, shown):
    return next(line.removeprefix(name).split() for line in shown.splitlines() if line.startswith(name))


def test_evaluate_gives_precision_and_recall_per_signature(cli, tmp_path):
    rows = [
        {"body": SHM, "expect": "shm-exhaustion"},
        {"body": SHM, "expect": None},
        {"body": ORDINARY, "expect": "pickle-4gib"},
        {"body": PICKLE, "expect": "pickle-4gib"},
        {"body": ORDINARY, "expect": "pickle-4gib", "accept": [None]},
        {"body": SHM},
    ]
    (tmp_path / "labelled.jsonl").write_text("\n".join(map(json.dumps, rows)))
    done = cli("evaluate", "labelled.jsonl")
    assert row_of("shm-exhaustion", done.stdout) == ["2", "1", "50.0%", "100.0%"]
    assert row_of("pickle-4gib", done.stdout) == ["1", "2", "100.0%", "50.0%"]
    assert row_of("Both", done.stdout) == ["3", "3", "66.7%", "66.7%"]
    assert done.returncode == 2
    assert "labelled.jsonl:6: no `expect`" in done.stderr


def test_train_reports_a_model_that_is_precise_at_its_thresholds(cli):
    *_, precision, recall = row_of("character 4-grams  in use", cli("train").stdout)
    assert float(precision.rstrip("%")) > 85
    assert float(recall.rstrip("%")) > 40
