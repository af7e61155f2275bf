import pickle

import pytest

from tests.support.exports import made_up_tracker, raising_runner, read_issues, write_export
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.replay import replay
from tracetriage.offline.walk import Walk
from tracetriage.offline.walked import Walked, first_look
from tracetriage.respond.responders import RESPONDERS
from tracetriage.respond.responders.known_failure import is_stock_advice


def replayed_with(config, issues):
    return replay(Walked(issues), Walk(rulebook_from(config.encode())), raising_runner())


@pytest.fixture(scope="module")
def issues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tracker")
    return list(read_issues(str(folder / write_export(folder, made_up_tracker()))))


@pytest.fixture(scope="module")
def offers(issues):
    """Newest first, as `gh` lists them, and with the bot switched off."""
    return {offer.key: offer for offer in replayed_with("mode: off", issues[::-1]).offers}


def test_every_responder_is_offered(offers):
    assert offers.keys() >= {responder.name for responder in RESPONDERS}
    assert not any(offer.is_on for offer in offers.values())


def test_each_adds_to_its_own_issues(offers, issues):
    numbers = {key: sorted(len(issues) - at for at in offer.additions) for key, offer in offers.items()}
    assert numbers["known_failure"] == [3]
    assert numbers["same_error"] == numbers["remembered_reply"] == [2]
    assert 4 in numbers["missing_information"]
    assert 3 not in numbers["missing_information"]
    assert numbers["related"] == [6]
    assert [number for number in numbers["learned_labels"] if number > 6] == [
        65,
        66,
    ]  # The others have their label already.
    [remembered] = offers["remembered_reply"].additions.values()
    assert "> You need to delete `spool/.lock`" in remembered.comment


def test_the_lines_of_an_offer_switch_it_on(offers):
    for key, offer in offers.items():
        assert {one.key: one.is_on for one in replayed_with(offer.switch, []).offers}[key]
        assert offer.switch.startswith("mode: comment")  # Or the rest would change nothing.


def test_what_a_walk_has_read_is_not_read_again(issues, monkeypatch):
    walk = Walk(rulebook_from())
    expected = replay(Walked(issues), walk, raising_runner())
    walked = walked_in_another_process(issues, walk)

    monkeypatch.setattr("tracetriage.diagnose.classifier.read_report", None)  # Calling it would now raise.
    assert replay(walked, walk, raising_runner()) == expected


def test_a_signature_from_another_process_is_not_taken_for_a_removed_names_row():
    walk = Walk(rulebook_from())
    look = first_look(walk.classify(Issue("It crashes", "ModuleNotFoundError: No module named 'cv2'")))
    finding = pickle.loads(pickle.dumps(look)).diagnosis.verdict.finding
    assert is_stock_advice(finding, walk.rulebook.config)


def walked_in_another_process(issues, walk):
    walked = Walked()
    for issue, look in walk.over(issues, first_look, raising_runner()):
        walked.add(issue, pickle.loads(pickle.dumps(look)))
    return walked


def test_of_a_large_tracker_only_the_newest_are_replayed(issues, monkeypatch):
    monkeypatch.setattr("tracetriage.offline.walked.MOST_REPLAYED", 2)
    replayed = replayed_with("", issues[:4])
    assert {at for offer in replayed.offers for at in offer.additions} == {2, 3}
    assert "The oldest 2 served only as the past" in replayed.extent


@pytest.mark.parametrize(("count", "is_told"), [(0, False), (2, True)])
def test_comments_are_missed_only_where_there_were_some(count, is_told):
    offers = replayed_with("", [Issue("It stops", "It stops.", 1, comment_count=count)]).offers
    assert any("without their comments" in offer.remark for offer in offers) == is_told


def test_the_labels_figures_are_those_of_the_trial(offers):
    offer = offers["learned_labels"]
    used = [label for label in offer.labels if label.is_used]
    right = sum(label.right for label in used)
    applied = sum(label.applied for label in used)
    assert f"{right} of the {applied} that the bot would have given" in offer.remark
    assert "90%" not in offer.remark
