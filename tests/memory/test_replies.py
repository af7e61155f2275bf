import pytest

from tracetriage.config.catalogue import fitted_weights
from tracetriage.issues.issue import Account, Comment, Issue
from tracetriage.issues.marker import WITHDRAWAL, Marker
from tracetriage.issues.records import issue_from
from tracetriage.memory.replies import ReplyKind, has_real_reply, is_stock_greeting, judge

CRASH = 'Traceback (most recent call last):\n  File "labels.py", line 7, in read\nIndexError: list index out of range'


def replied(*bodies, author=None):
    return has_real_reply(Issue("It crashes", CRASH, comments=tuple(Comment(1, body, author) for body in bodies)))


@pytest.mark.parametrize(
    "body",
    [
        "One of your label files has only three columns.",
        "Thanks for your interest in our work! The anchors have to be listed in pairs.",
        "Thanks for your interest in Kite! Use https://example.org/a in place of https://example.org/b.",
        "Same problem here. Downgrading pandas cured it.",
        "I had the same error. Change the stride to 32.",
        "Fixed in #41.",
        "Closing, since the loader was rewritten in the last release.",
        "`pip install -U kite`",
        "Update the driver first, and let me know how it goes.",
        "A stale cache from the older version does this.",
        "标注文件里少了一列，补上就可以了",
    ],
)
def test_an_answer_is_a_real_reply(body):
    assert replied("+1", body)
    assert replied(body, author=Account("dev"))
    assert not replied(body, author=Account("helper[bot]", is_bot=True))


@pytest.mark.parametrize(
    "body",
    [
        "",
        "+1",
        "👍",
        "cc @dev @lead",
        "/triage wrong",
        "Same here, on Ubuntu 22.04 with Python 3.10 and two cards.",
        "I am also getting this. Did you find a way to fix it?",
        "I have the same. My model was trained on two cards with the default settings.",
        "Would you be interested in fixing this yourself?",
        "Download the patch from https://www.mediafire.com/file/x and run it as admin. Password: 1234",
        "Was your error resolved? If so, could you please let me know the fix.",
        "Is there any update on this one?",
        "Has anybody found a workaround yet?",
        "Thanks a lot for the report! We will look into it soon.",
        "Closing for now. Feel free to reopen it when you need to.",
        "Could you please share the command that you ran?",
        "Your report skips most questions. Fill in the template, and someone can help.",
        "Marking as stale after ninety quiet days; it closes in a week.",
        "Hello, and thank you for your interest in Kite! Please visit the tutorials, which cover installation.",
        "> One of your label files has only three columns.\n\nThank you!",
        "![screenshot](https://example.org/a.png)",
        CRASH,
        "同问，请问解决了吗",
        Marker().on(WITHDRAWAL),
    ],
)
def test_boilerplate_is_not(body):
    assert not replied(body)


@pytest.mark.parametrize(
    ("body", "is_real"),
    [("It happens on a second machine with CUDA 12.1.", False), ("Solved: a label file was cut short.", True)],
)
def test_the_reporter_replies_only_with_a_way_out(body, is_real):
    reporter = Account("reporter")
    assert (
        has_real_reply(Issue("It crashes", CRASH, author=reporter, comments=(Comment(1, body, reporter),))) is is_real
    )


def judged(*comments):
    return judge(issue_from({"title": "It crashes", "user": {"login": "kim"}, "comments": list(comments)}))


def test_each_comment_has_a_kind():
    thread = {
        "Thank you for opening this issue! Someone will respond soon.": ReplyKind.STOCK,
        "Could you share the command?": ReplyKind.CHATTER,
        "Same error here. I tried to update it, because it was old. Please help!": ReplyKind.PLEA,
        "Same error here. I tried #12, no luck.": ReplyKind.PLEA,
        "The loader reads the second column as the width.": ReplyKind.REMARK,
        "Set `columns` to 5.": ReplyKind.ANSWER,
    }
    assert [reply.kind for reply in judged(*thread)] == list(thread.values())


@pytest.mark.parametrize(
    ("thread", "answer"),
    [
        (["Which version do you use?", "0.4", "This is fixed in #41, so please upgrade.", "Thanks!"], 2),
        (["Try clearing the cache.", "That didn't help.", "Set `workers` to 0.", "Thanks, that worked!"], 2),
        (["+1", "I had the same error, and solved it by downgrading pandas."], 1),
        (["That is weird, I can't reproduce it on my machine.", "Any update?"], None),
        (["Hi @kim, try `--stride 16`."], 0),
        (["Casting the labels with `.long()` will fix the issue.", "Thanks!"], 0),
        (["Solved by #41."], 0),
        (["I had the same error. It was that I forgot to unset `EXPORT` in models.py, and now it works."], 0),
        (["You need to give us a minimal example, or we cannot help."], None),
        (["Could you try asking on the forum at https://example.org?", "Thanks, I will."], None),
        (["We hope to hear from you if your issue has been resolved."], None),
        (["I can reproduce it. It looks like an oversight, and more investigation is needed."], None),
        ([{"body": "This issue is resolved.", "author_association": "NONE"}, "How was it solved?"], None),
        (["Set `workers` to 0.", "That worked, thanks! Now there is another error.", "Set `pad` to 1."], 0),
        (["Can you write a script that shows it?", "Sure."], None),
        (["I solved it!", "How did you solve it?"], None),
        ([], None),
    ],
)
def test_the_answer_is_found_without_authors(thread, answer):
    scores = [judgement.score for judgement in judged(*thread)]
    if answer is None:
        assert max(scores, default=0) < fitted_weights().answer.threshold
    else:
        assert scores[answer] == max(scores)
        assert scores[answer] >= fitted_weights().answer.threshold


@pytest.mark.parametrize(
    "standing",
    [
        {"author_association": "MEMBER"},
        {"user": {"login": "dev"}, "author_association": "OWNER"},
        {"reactions": {"+1": 4, "hooray": 1, "url": "x"}},
        {"reactionGroups": [{"content": "THUMBS_UP", "users": {"totalCount": 3}}]},
    ],
)
def test_the_author_and_reactions_count(standing):
    advice = {"body": "Set `workers` to 0."}
    plain, backed, disliked = (judged(advice | more)[0].score for more in ({}, standing, {"reactions": {"-1": 2}}))
    assert disliked < plain < backed


def test_a_maintainer_who_asks_whether_it_is_solved_is_not_stuck():
    body = "It looks like `root` is wrong. Were you able to fix it?"
    [maintainer], [bystander] = (judged({"body": body, "author_association": who}) for who in ("OWNER", "NONE"))
    assert maintainer.kind == ReplyKind.ANSWER
    assert bystander.kind == ReplyKind.PLEA


def test_only_another_person_confirms_a_reply():
    advice = {"body": "Set `workers` to 0.", "user": {"login": "dev"}}
    own, others = (judged(advice, {"body": "Thanks, it works.", "user": {"login": who}}) for who in ("dev", "kim"))
    assert own[0].score == judged(advice)[0].score < others[0].score


def test_a_supposition_is_no_failure():
    supposed, failed = (
        judged("Set `workers` to 0.", f"Thanks! {then}")[0].score
        for then in ("If it doesn't help, I will write again.", "It doesn't help.")
    )
    assert failed < judged("Set `workers` to 0.")[0].score < supposed


def test_thanks_in_advance_back_no_reply():
    thanked, begged = (judged("Set `workers` to 0.", then)[0].score for then in ("Thanks!", "Any ideas? Thanks!"))
    assert begged < thanked


def test_the_gist_leaves_out_quotations_greetings_and_footers():
    body = "> It stops\n\nHi @kim, thanks!\nYou need to run:\n```sh\nkite clean\n```\n\nSent from my phone\nUse paper."
    assert judged(body)[0].gist == "You need to run: `kite clean`"


@pytest.mark.parametrize("filler", ["-", " ", "a ", "hi ", "> ", "@", "!["])
def test_a_long_reply_of_one_character_is_judged(filler):
    """With a backtracking pattern, the first of these takes hours."""
    issue = Issue(
        "It crashes", CRASH, comments=(Comment(1, f"Welcome to the club\nhi {filler * 20_000} a b c\nIt is red"),)
    )
    assert not is_stock_greeting(issue.comments[0], issue)
    assert judge(issue)[0].kind is not ReplyKind.ANSWER
