"""`tracetriage signatures stats`, `remembered`, `list` and `show`"""

import json
from dataclasses import asdict, astuple
from pathlib import Path
from typing import Annotated

import typer
import yaml

from tracetriage.cli.context import Context
from tracetriage.cli.options import AsJson, ConfigFile, Repo
from tracetriage.cli.output import note, out, plain, print_json, say, table
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.errors import InputError
from tracetriage.memory.remembered import RememberedReply
from tracetriage.offline.tuning.remembered_signatures import as_checked_signatures
from tracetriage.text.wording import counted, did_you_mean


def stats(
    repo: Annotated[str | None, typer.Argument(metavar="OWNER/REPO", help="Default: every repository.")] = None,
    as_json: AsJson = False,
    rows: Annotated[
        Path | None,
        typer.Option("--rows", "-o", metavar="FILE", help="Write the corrected issues to a new file, for `evaluate`."),
    ] = None,
) -> None:
    """Show how often each signature matched, and how often people corrected it."""
    context = Context()
    chosen = context.records_named(repo) if repo else context.repositories().find()
    listing = table("Repository", "Signature", "Hits", "Comments", "Wrong", "Reassigned", "Unlabelled", numbers_from=2)
    for records in chosen:
        for counts in records.verdicts.stats():
            listing.add_row(*map(plain, (records.row.name, *astuple(counts))))
            if as_json:
                print_json({"repo": records.row.name, **asdict(counts)})
    if not as_json:
        out.print(listing if listing.rows else "No signature has matched yet.")
    if rows:
        corrected = []
        for records in chosen:
            corrected += [{"repo": records.row.name, **row} for row in records.verdicts.labelled_rows()]
        _write(rows, corrected)


def remembered(repo: Repo, as_json: AsJson = False) -> None:
    """Print the replies that `/triage remember` has marked, as signatures for .github/tracetriage/."""
    replies = []
    for records in Context().records_named(repo):
        replies += [RememberedReply(**stored) for stored in records.index.remembered().values()]
    if as_json:
        for reply in replies:
            print_json(asdict(reply))
        return
    text, left_out = as_checked_signatures(replies)
    say(text.rstrip())
    for number, reason in left_out.items():
        note(f"The reply in #{number} was left out: {reason}.")
    if left_out:
        raise typer.Exit(1)


def _write(path: Path, rows: list[dict[str, object]]) -> None:
    try:
        with path.open("x") as file:
            file.writelines(json.dumps({"format": 1, **row}) + "\n" for row in rows)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    note(f"Wrote {counted(len(rows), 'labelled row')} to {path}.")


def list_signatures(as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List the signatures."""
    listing = table("Id", "Family", "Reply", "Title")
    listing.columns[0].no_wrap = True
    for signature in rulebook_at(config).config.catalogue.signatures.values():
        row = {key: getattr(signature, key) for key in ("id", "family", "reply", "title")}
        if as_json:
            print_json(row)
        listing.add_row(*map(plain, row.values()))
    if not as_json:
        out.print(listing)


def show(
    name: Annotated[str, typer.Argument(metavar="ID")], as_json: AsJson = False, config: ConfigFile = None
) -> None:
    """Print one signature as it is in force, in YAML that can be saved in .github/tracetriage/ and changed."""
    signatures = rulebook_at(config).config.catalogue.signatures
    if name not in signatures:
        raise InputError(f"there is no signature `{name}`{did_you_mean(name, signatures)}")
    keys = signatures[name].model_dump(mode="json", exclude_defaults=True)
    if as_json:
        print_json(keys)
    else:
        say(yaml.safe_dump(keys, sort_keys=False, allow_unicode=True, width=120).rstrip())
