"""The manual's commands and YAML, run as written."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import typer.main
import yaml
from markdown_it import MarkdownIt

from docs.generate import pages
from tests.support.crashes import SHM, UNKNOWN
from tests.support.github import REPO
from tests.support.server import Server
from tracetriage.cli.main import make_app
from tracetriage.config.libraries import Library
from tracetriage.config.options import Ask, Labels, Options, OwnItem, Project, Skip, ThresholdChanges
from tracetriage.config.removed import Removal
from tracetriage.config.signature import Condition, Examples, Fix, Signature, When
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.issues.marker import visible_part
from tracetriage.offline.classify import classify
from tracetriage.offline.tuning.check import check_paths
from tracetriage.server.jobs.job import JobKind
from tracetriage.server.metrics import REGISTRY

ROOT = Path(__file__).parents[1]
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "model/README.md", *MANUAL]
each_page = pytest.mark.parametrize("page", PAGES, ids=[str(page.relative_to(ROOT)) for page in PAGES])
SIGNATURE = "signatures: {no-labels-found: {contains: No labels found, cause: There are none.}}"


def blocks(page, language):
    tokens = MarkdownIt().parse(page.read_text("utf-8"))
    return [token.content for token in tokens if token.type == "fence" and token.info == language]


def reference(name):
    return (ROOT / f"docs/reference/{name}.md").read_text("utf-8")


def missing_from(text, names):
    """The names that no code span of the text holds as a whole word."""
    code = " ".join(re.findall(r"`([^`\n]+)`", text))
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)]


def commands_under(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_under(command, f"{prefix}{name} ")
        else:
            yield prefix + name, command


def flags_of(command):
    """For each option, its spellings."""
    return [parameter.opts for parameter in command.params if parameter.opts[0].startswith("-")]


@pytest.fixture
def checkout(github, tmp_path):
    """The things that the manual takes for granted."""
    for number in range(212):
        github.open_issue(SHM if number < 3 else UNKNOWN if number < 6 else "", days_ago=30)
    github.open_issue("How do I export the model?", labels=["question"], days_ago=30)
    for folder in (tmp_path / "checkout", tmp_path / "before"):
        (folder / ".github").mkdir(parents=True)
        (folder / ".github/tracetriage.yml").write_text(SIGNATURE)
    shutil.copytree(ROOT / "demo", tmp_path / "checkout/demo")
    (tmp_path / "checkout/issues.json").write_text('[{"number": 1, "title": "Hello", "body": ""}]')
    return tmp_path / "checkout"


@each_page
def test_its_commands_run(page, cli, checkout, as_app, database):
    for line in "".join(blocks(page, "sh")).replace("OWNER/REPO", REPO).replace("OWNER/*", "owner/*").splitlines():
        words, stdin = shlex.split(line, comments=True), "y\n"
        if words[:1] == ["echo"]:
            stdin, words = words[1], words[3:]
        if words[0] == "make":
            subprocess.run([*words, "--dry-run"], cwd=ROOT, check=True, capture_output=True)
        elif words == ["tracetriage", "serve"]:
            with Server(checkout, as_app) as server:
                assert server.get("/readyz").ok
        elif words[0] == "tracetriage":
            if words[1] == "init":
                (checkout / ".github/tracetriage.yml").unlink()
            if words[1] == "evaluate":
                (checkout / words[2]).write_text('{"body": "KeyError: 1", "expect": null}')
            done = cli(*words[1:], settings=as_app, stdin=stdin, folder=checkout)
            assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"


def test_the_example_for_programs_runs():
    [example] = blocks(ROOT / "docs/api.md", "python")
    assert "assert" in example
    exec(example, {})


@each_page
def test_its_yaml_passes_the_check(page, tmp_path):
    for text in blocks(page, "yaml"):
        keys = yaml.safe_load(text)
        if "jobs" not in keys:  # That is a workflow.
            (tmp_path / "example.yml").write_text(text)
            assert check_paths([tmp_path / "example.yml"]).problems == [], text


@each_page
def test_its_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        text = (page.parent / target if target else page).read_text("utf-8", errors="replace")  # It may be a picture.
        headings = (
            re.sub(r"[^\w -]", "", found).lower().replace(" ", "-") for found in re.findall(r"(?m)^#+ (.*)", text)
        )
        assert not anchor or anchor in headings, f"{target}#{anchor}"


@pytest.mark.parametrize(("name", "text"), pages().items(), ids=pages())
def test_generated_pages_are_current(name, text):
    assert (ROOT / "docs" / name).read_text("utf-8") == text, "run `make docs`"


def test_the_readme_shows_a_real_reply_and_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    comment = classify(Issue("", (ROOT / "demo/issues/1-shared-memory.md").read_text()), rulebook_from()).answer.comment
    assert "\n".join(re.findall(r"(?m)^> ?(.*)", readme)) == visible_part(comment)
    assert [page for page in MANUAL if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_readme_counts_what_is_built_in():
    readme, catalogue = (ROOT / "README.md").read_text("utf-8"), rulebook_from().config.catalogue
    assert f"[{len(catalogue.signatures)} known failures]" in readme
    assert f"[{sum(len(removal.names) for removal in catalogue.removed.removed)} removed names]" in readme


def test_every_setting_is_described():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("bot/**/*.py"))
    assert missing_from(reference("server"), re.findall(r"TRACETRIAGE_[A-Z_]+", source)) == []


@pytest.mark.parametrize(
    ("page", "models"),
    [
        ("configuration", [Options, Project, Skip, ThresholdChanges, Ask, OwnItem, Labels, Library]),
        ("signatures", [Signature, Condition, Examples, Fix, When, Removal]),
    ],
)
def test_every_key_is_described(page, models):
    keys = [key for model in models for key in model.model_json_schema()["properties"]]
    assert missing_from(reference(page), keys) == []


def test_every_command_is_listed_with_its_options():
    rows = re.findall(r"(?m)^\| (.*?) \|(.*)", reference("commands"))
    for name, command in commands_under(typer.main.get_command(make_app())):
        own_rows = [rest for first, rest in rows if re.search(rf"`{name}[ `]", first)]
        assert len(own_rows) == 1, name
        # A command with many options has a section for them.
        options = own_rows[0] + reference("commands").partition(f"## {name.capitalize()}\n")[2].partition("## ")[0]
        assert [spellings for spellings in flags_of(command) if missing_from(options, spellings) == spellings] == [], (
            name
        )


def test_every_spelling_of_an_option_is_described():
    program = typer.main.get_command(make_app())
    commands = [program, *dict(commands_under(program)).values()]
    flags = [flag for command in commands for spellings in flags_of(command) for flag in spellings]
    assert missing_from(reference("commands"), flags) == []


def test_every_field_of_classify_is_described(cli):
    done = cli("classify", "-", "--json", "--explain", stdin=SHM)
    assert missing_from(reference("formats"), json.loads(done.stdout)) == []


def test_every_metric_and_kind_of_job_is_described():
    ours = [metric for metric in REGISTRY.collect() if metric.name.startswith("tracetriage_")]
    metrics = [f"{metric.name}_total" if metric.type == "counter" else metric.name for metric in ours]
    assert missing_from(reference("server"), [*metrics, *JobKind]) == []


@pytest.mark.emulator
def test_the_workflow_and_the_action_pass_actionlint(tmp_path):
    [workflow] = [text for text in blocks(ROOT / "docs/guide/install.md", "yaml") if "jobs:" in text]
    (tmp_path / ".github/workflows").mkdir(parents=True)
    (tmp_path / ".github/workflows/triage.yml").write_text(workflow.replace("OWNER/tracetriage@REVISION", "./"))
    shutil.copy(ROOT / "action.yml", tmp_path)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    linted = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True)
    assert linted.returncode == 0, linted.stdout
