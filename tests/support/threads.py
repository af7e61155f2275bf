"""Open issues with short threads, as rows of an export."""

from tests.support.exports import REPO, raised

ASSOCIATIONS = {"owner": "OWNER", "helper": "CONTRIBUTOR"}
QUESTION = {"title": "How do I sort by two columns?", "body": "I read the guide. Can the key be a pair?"}
ANSWER = "You can pass a tuple: set `key=('age', 'name')`, because keys are compared in order."
TORN_PAGE = raised("TableError: the footer of the table does not agree with its header row")


def said(login, body, day=2):
    return {
        "user": {"login": login},
        "author_association": ASSOCIATIONS.get(login, "NONE"),
        "body": body,
        "created_at": f"2025-01-{day:02}T12:00:00Z",
    }


def thread(*comments, author="reporter", **fields):
    opening = said(author, "", day=1) | QUESTION
    return opening | {"repo": REPO, "state": "open", "comments": list(comments)} | fields


def merged(body, number=30, day=10):
    return {"number": number, "title": "Mend the footer", "body": body, "merged_at": f"2025-01-{day:02}T12:00:00Z"}


def one_of_each():
    """Numbered from 1, they are: solved, fixed, duplicate, answered, waiting, unanswered and open."""
    return [
        thread(said("owner", ANSWER), said("reporter", "That worked, thanks!")),
        thread(pull_requests=[merged("Fixes #2")]),
        thread(said("owner", "Duplicate of #1")),
        thread(said("owner", ANSWER)),
        thread(said("owner", "Could you share the command that you ran?")),
        thread(said("kim", "Same here.")),
        thread(said("owner", "Good idea, we will add that in the next release.")),
    ]
