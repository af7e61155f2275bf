"""List the names that programs can rely on. The same code runs on a release and on this checkout."""

import json
import re
from pathlib import Path

import tracetriage
from tracetriage.config.settings import read_settings
from tracetriage.server.console.mount import Console, add_console
from tracetriage.server.service import Service
from tracetriage.server.webhook import create_app

PANEL = re.compile(r"^╭─ (?P<title>[\w ]+?) ─+╮\n(?P<rows>(?:│.*\n)+)", re.MULTILINE)
OPTION_NAMES = re.compile(r"^│[ *]{1,5}((?:--?[a-z][\w-]*[ ,]+)+)", re.MULTILINE)
COMMAND_NAME = re.compile(r"^│ ([a-z]+) ", re.MULTILINE)


def commands(cli, *words):
    """As `--help` shows them."""
    command = " ".join(["tracetriage", *words])
    yield command
    for title, rows in PANEL.findall(cli(*words, "--help").stdout):
        if title == "Arguments":
            yield f"{command} ARGUMENT"
            continue
        for names in OPTION_NAMES.findall(rows):
            yield from (f"{command} {name}" for name in names.replace(",", " ").split())
        for name in COMMAND_NAME.findall(rows):
            yield from commands(cli, *words, name)


def routes(folder):
    """A running server does not list its routes, so this alone looks inside the package."""
    files = {"TRACETRIAGE_DATABASE_URL": f"sqlite:///{folder}/x.db", "TRACETRIAGE_CREDENTIALS_FILE": f"{folder}/x.json"}
    service = Service(read_settings(files), print)
    web = create_app(service)
    add_console(web, Console("a token that is long enough", "", service.repositories, print))
    return [f"{method} {rule.rule}" for rule in web.url_map.iter_rules() for method in rule.methods]


def settings():
    source = "".join(path.read_text("utf-8") for path in Path(tracetriage.__file__).parent.rglob("*.py"))
    return re.findall(r"\b(?:TRACETRIAGE|GITHUB)_[A-Z_]+(?=\")", source)


def yaml_keys(cli):
    schema = json.loads(cli("schema").stdout)
    for form, definition in {"Options": schema, **schema["$defs"]}.items():
        for key, allowed in definition.get("properties", {}).items():
            yield f"{form}.{key}"
            for choices in re.findall(r'"enum": (\[.*?\])', json.dumps(allowed)):
                yield from (f"{form}.{key}: {choice}" for choice in json.loads(choices))


def signature_ids(cli):
    return [json.loads(line)["id"] for line in cli("signatures", "list", "--json").stdout.splitlines()]


def interface(cli, folder):
    parts = {
        "commands": commands(cli),
        "routes": routes(folder),
        "settings": settings(),
        "yaml": yaml_keys(cli),
        "signatures": signature_ids(cli),
    }
    return {part: sorted(set(names)) for part, names in parts.items()}
