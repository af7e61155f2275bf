"""Write the pages that are made from the catalogue."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from tracetriage.config.catalogue import Catalogue, builtin_catalogue
from tracetriage.config.options import json_schema

DOCS = Path(__file__).parent


def pages() -> dict[str, str]:
    catalogue = builtin_catalogue()
    return {
        "catalogue.md": "\n".join(_catalogue_lines(catalogue)) + "\n",
        "removed-names.md": "\n".join(_removed_lines(catalogue)) + "\n",
        "tracetriage.schema.json": json.dumps(json_schema(catalogue), indent=2) + "\n",
    }


def _catalogue_lines(catalogue: Catalogue) -> Iterator[str]:
    yield "<!-- Made by `make docs` from signatures/. -->\n# The catalogue\n"
    yield f"The {len(catalogue.signatures)} built-in failures. Each id links to its patterns, advice and examples."
    yield "One that is as likely to be the project's own bug only labels, unless you give it `reply: comment`."
    for family, signatures in groupby(catalogue.signatures.values(), lambda signature: signature.family):
        yield f"\n## {family}\n\n| Id | Failure | Reply |\n|-|-|-|"
        for one in signatures:
            yield f"| [`{one.id}`](../signatures/{family}/{one.id}.yaml) | {one.title} | {one.reply} |"


def _removed_lines(catalogue: Catalogue) -> Iterator[str]:
    removals = catalogue.removed.removed
    yield "<!-- Made by `make docs` from signatures/removed.yaml. -->\n# Removed names\n"
    yield f"The {sum(len(removal.names) for removal in removals)} names that the bot knows to be gone from a library."
    yield "[Signatures](reference/signatures.md#removed-names) says how to add your own."
    for package, releases in groupby(removals, lambda removal: removal.package):
        yield f"\n## {package}\n\n| Name | Removed in | Last in | Replacement |\n|-|-|-|-|"
        for removal in releases:
            for name in removal.names:
                yield f"| `{name}` | {removal.version} | {removal.last} | {removal.advice_on(name)} |"


if __name__ == "__main__":
    for name, text in pages().items():
        (DOCS / name).write_text(text, "utf-8")
