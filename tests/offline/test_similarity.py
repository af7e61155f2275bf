import pytest

from tracetriage.offline import similarity
from tracetriage.offline.similarity import Gist, SimilarityIndex

OTHERS = [
    ("Licence of the pretrained weights", "May they be used commercially?"),
    ("Support rotated boxes", "Aerial pictures need an angle."),
    ("Logo is blurry", "The picture in the readme has few pixels."),
]


@pytest.fixture
def rank(classifier):
    def ranking(*issues, count=3, including=()):
        index = SimilarityIndex([Gist.of(classifier.read(title, body)) for title, body in issues])
        return index.earlier(len(issues) - 1, count, including)

    return ranking


@pytest.mark.parametrize(
    ("original", "repeat"),
    [
        (("Resuming resets the scheduler", ""), ("Schedulers get reset on resume", "")),
        (("Quantisation is slow", ""), ("Quantization takes hours", "")),
        (("Help", "`loadVideoFrames` hangs"), ("Stuck", "It never leaves load_video_frames")),
        (("Help", "KeyError: 'stride_table'"), ("Crash", "```\nKeyError: 'stride_table'\n```")),
        (("导出模型失败", ""), ("无法导出模型", "")),
    ],
)
def test_the_original_comes_first(rank, original, repeat):
    assert rank(original, *OTHERS, repeat)[0][0] == 0


def test_a_form_does_not_make_issues_alike(rank):
    form = "Which operating system and graphics card do you use?\nDescribe the expected behaviour in detail.\n"
    filled = [(title, form + body) for title, body in OTHERS]
    (best, _), (_, runner_up), _ = rank(("Webcam freezes", ""), *filled, ("Webcam", form))
    assert best == 0
    assert runner_up < 0.02


def test_of_equals_the_latest_comes_first(rank):
    ranking = rank(*[("Webcam freezes", "After a minute.")] * 3)
    assert [position for position, _ in ranking] == [1, 0]
    assert ranking[0][1] == pytest.approx(1, abs=1e-4)


def test_issues_without_words_are_still_ranked(rank):
    assert rank(*[("", "")] * 5) == [(3, 0), (2, 0), (1, 0)]
    assert rank(("", "")) == []


def test_a_wanted_issue_is_listed_however_it_scores(rank):
    ranking = rank(*OTHERS, ("Webcam freezes", ""), ("Webcam", ""), count=1, including=[0])
    assert [position for position, _ in ranking] == [3, 0]


def test_a_look_up_that_must_save_work_keeps_the_rare_terms(rank, monkeypatch):
    monkeypatch.setattr(similarity, "_MOST_POSTINGS", 30)
    (best, _), (_, runner_up), _ = rank(("Webcam", ""), *[("Training", "")] * 40, ("Training webcam", ""))
    assert best == 0
    assert runner_up == 0
