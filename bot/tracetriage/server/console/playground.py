"""Paste an issue, edit the YAML, and see what the bot would do. Whatever goes wrong, the form comes back as typed."""

from importlib.resources import files

from flask import Blueprint, abort, g, request

from tracetriage.errors import TriageError
from tracetriage.offline.playground import Mistakes, try_out
from tracetriage.server.console.pages import page

LARGEST_FORM = 2_000_000
LARGEST_UPLOAD = 10_000_000  # As for a picture on GitHub.
LARGEST_KEPT = 50_000_000  # Up to here, a form that is too large to try is still handed back to whoever is signed in.

_FIELDS = ("title", "body", "yaml")


def add_playground(routes: Blueprint) -> None:
    samples = files(__package__) / "samples"
    title, _, body = (samples / "issue.md").read_text("utf-8").removeprefix("# ").partition("\n\n")
    sample = {"title": title, "body": body, "yaml": (samples / "config.yml").read_text("utf-8")}
    # The sample's advice is invented, so the page must know when it is tried on someone's own issue.
    sample_lines = [line.strip() for line in sample["yaml"].splitlines()]
    made_up = [line for line in sample_lines if line.startswith(("note:", "cause:"))]

    @routes.route("/playground", methods=["GET", "POST"])
    def playground() -> bytes:
        form = g.typed or sample
        upload = request.files.get("picture")
        picture = upload.read() if upload else None
        size = sum(len(text.encode()) for text in form.values())
        if size > LARGEST_FORM or len(picture or b"") > LARGEST_UPLOAD:
            abort(413)
        try:
            outcome = try_out(form["title"], form["body"], form["yaml"], picture)
        except TriageError as error:
            return page("playground", form=form, mistakes=None, trial=None, refusal=None, unread=str(error))
        if isinstance(outcome, Mistakes):
            return page("playground", form=form, mistakes=outcome, trial=None, refusal=None)
        is_own_issue = picture or form["body"] != sample["body"]
        uses_sample = is_own_issue and any(line in form["yaml"] for line in made_up)
        return page(
            "playground", form=form, mistakes=outcome.mistakes, trial=outcome, refusal=None, uses_sample=uses_sample
        )


def typed() -> dict[str, str] | None:
    """None for a post that is not the playground's form, such as a bare sign-in."""
    if not any(name in request.form for name in _FIELDS):
        return None
    return {name: request.form.get(name, "").replace("\r\n", "\n") for name in _FIELDS}


def hand_back(heading: str, text: str) -> bytes:
    """The form as it was sent, under the reason why it was not tried."""
    return page("playground", form=g.typed, mistakes=None, trial=None, refusal={"heading": heading, "text": text})
