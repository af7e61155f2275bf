import subprocess
import sys
from pathlib import Path

import yaml

from tracetriage.github.app import PERMISSIONS
from tracetriage.server.jobs.deliveries import EVENTS

ROOT = Path(__file__).parents[1]


def test_the_demo_shows_cures_a_native_crash_a_request_a_remembered_answer_and_an_old_release():
    shown = subprocess.run(
        [sys.executable, ROOT / "demo/run.py"], capture_output=True, encoding="utf-8", check=True
    ).stdout
    core = ("shm-exhaustion", "worker-segfault", "pickle-4gib", "histogram-bins-memory", "cuda-ipc-unsupported")
    labels = [*(f"error: {signature}" for signature in (*core, "illegal-instruction")), "needs info"]
    assert [line for line in shown.splitlines() if line.startswith("Would post")] == [
        *(f"Would post a comment; add the label `{label}`" for label in labels),
        "Would post a comment",
        "Would post a comment",
    ]
    assert "maintainer answered the same error in #8" in shown
    assert "demo.heads.RotatedHead first came in" in shown


def test_the_manifest_asks_for_what_the_server_uses():
    manifest = yaml.safe_load((ROOT / "app.yaml").read_text())
    assert manifest["public"] is False
    assert manifest["default_permissions"] == PERMISSIONS
    assert set(manifest["default_events"]) == set(EVENTS)
