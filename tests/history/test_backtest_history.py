from tests.history.scenes import CONFIG, SCENES
from tests.support.exports import results, write_export
from tests.support.github import REPO


def test_a_backtest_tries_history_on_clones(cli, written, tmp_path):
    export = write_export(tmp_path, [{"repo": REPO, "body": SCENES["added name"].body}])
    (tmp_path / "old.yml").write_text(CONFIG)
    (tmp_path / "new.yml").write_text(f"history: false\n{CONFIG}")
    command = ["signatures", "backtest", export, "--config", "new.yml", "--against", "old.yml", "--json"]
    [row] = results(cli(*command, *(f"--source={name}={folder}" for name, (_, folder) in written.items())))
    assert row["old"]["comment"]
    assert not row["new"]["comment"]
    assert "name a clone with --source" in cli(*command).stderr
