"""What people have read, changed or removed stays so, whatever happens around it later."""

import pytest

from tests.support.crashes import PICKLE, PICKLE_LABEL, SHM, SHM_LABEL
from tests.support.github import Fault, ours
from tracetriage.errors import TemporaryError

CONFIG = ".github/tracetriage.yml"


def test_a_harmless_edit_writes_nothing_and_opens_no_door_to_a_later_configuration(github, triage, answered):
    answered["title"] = "Training stops"
    assert not triage(answered).writes
    github.push(CONFIG, "signatures: {shm-exhaustion: off}")
    assert not triage(answered).writes


def test_neither_does_a_command_that_changed_nothing(github, triage, answered):
    github.comment(answered, "owner", "/triage")
    triage(answered)
    github.push(CONFIG, "signatures: {shm-exhaustion: off}")
    assert not triage(answered).writes


def test_only_a_command_rewrites_what_a_maintainer_edited(github, triage, answered):
    answered["comments"][0]["body"] += "\r\nOur image sets this already."
    answered["body"] = PICKLE
    triage(answered)
    assert "Our image" in ours(answered)[0]
    assert answered["labels"] == [PICKLE_LABEL]
    github.comment(answered, "owner", "/triage")
    triage(answered)
    assert "4 GiB" in ours(answered)[0]


def test_a_comment_whose_post_seemed_to_fail_stays_deleted(github, triage):
    github.push(CONFIG, "create_labels: false")
    github.faults.append(Fault("POST .*/comments", 502, after_storing=True))
    issue = github.open_issue(SHM)
    with pytest.raises(TemporaryError):
        triage(issue)
    triage(issue)
    issue["comments"].clear()
    assert not triage(issue).writes


@pytest.mark.parametrize("config", ["mode: off", "mode: shadow", "label: ml/$id"])
@pytest.mark.parametrize("is_removed", [False, True])
def test_another_template_neither_strips_a_label_nor_brings_it_back(github, triage, config, is_removed):
    github.push(CONFIG, "label: $family")
    issue = github.open_issue(SHM)
    triage(issue)
    if is_removed:
        github.unlabel(issue, "owner", "dataloader")
    github.push(CONFIG, config)
    assert not triage(issue).writes


def test_a_renamed_label_is_not_made_again(github, triage, answered):
    github.repo.labels["shm"] = github.repo.labels.pop(SHM_LABEL) | {"name": "shm"}
    answered["labels"] = ["shm"]
    assert not triage(answered).writes


def test_the_command_line_does_not_bring_back_the_apps_deleted_comment(triage, answered, as_owner, empty_journal):
    answered["comments"].clear()
    assert not triage(answered, as_owner, empty_journal).writes
