"""Programs keep working: all that a release documented is still there."""

import inspect
import json
from pathlib import Path

import pytest

from tests.promises import outputs, surface
from tests.support.crashes import SHM
from tracetriage import api
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.errors import InputError

FIRST_IDS = json.loads((Path(__file__).with_name("c77125a") / "surface.json").read_text("utf-8"))["signatures"]
# Taken away on purpose. Setting one is no error.
WITHDRAWN = {
    "TRACETRIAGE_JOB_CPU_SECONDS",  # The limits on what a job reads took the place of its time limit.
}


def missing(before, now):
    return [f"{part}: {name}" for part in before for name in before[part] if name not in {*now[part], *WITHDRAWN}]


def test_commands_routes_settings_keys_and_ids_remain(cli, tmp_path):
    now = surface.interface(cli, tmp_path)
    for path in Path(__file__).parent.glob("*/surface.json"):
        assert missing(json.loads(path.read_text("utf-8")), now) == [], path.parent.name


def test_every_field_that_was_printed_or_served_remains(release, released, cli, github, tmp_path, anonymous):
    before = json.loads((release / "fields.json").read_text("utf-8"))
    assert missing(before, outputs.fields(release.name, cli, github, tmp_path, anonymous)) == []


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("read", {"body": SHM, "title": ""}),
        ("classify", {"body": SHM, "title": "", "config": None}),
        ("plan", {"body": SHM, "title": "", "config": None}),
    ],
)
def test_the_python_functions_take_the_arguments_that_the_docs_show(name, arguments):
    signature = inspect.signature(getattr(api, name))
    assert signature.bind(*arguments.values()).arguments == arguments
    assert signature.bind(**arguments).arguments == arguments
    with_defaults = signature.bind(SHM)
    with_defaults.apply_defaults()
    assert arguments.items() <= with_defaults.arguments.items()


def test_the_python_functions_give_the_fields_that_the_docs_show(release):
    report = api.read(SHM)
    for value, names in (
        (report, "error tracebacks environment output prose"),
        (report.error, "kind name message frames"),
        (api.plan(SHM), "writes reasons causes"),
    ):
        assert [name for name in names.split() if not hasattr(value, name)] == []
    printed = json.loads((release / "fields.json").read_text("utf-8"))["classify export.jsonl --json"]
    assert {name for name in printed if "." not in name} <= api.classify(SHM).keys()


def test_a_mistake_in_the_configuration_raises_the_error_that_the_docs_name(tmp_path):
    (tmp_path / "tracetriage.yml").write_text("mode: of")
    with pytest.raises(InputError):
        api.plan(SHM, config=tmp_path / "tracetriage.yml")


@pytest.mark.parametrize("template", [f"{'x' * 26} $id", "known error: $family/$id", f"$id {'x' * 26}"])
def test_a_label_template_that_fitted_the_released_ids_still_loads(template):
    config = rulebook_from(f"label: '{template}'".encode()).config
    labels = {name: config.label_for(signature) for name, signature in config.catalogue.signatures.items()}
    assert max(map(len, labels.values())) == 50
    assert len(set(labels.values())) == len(labels)
    assert [name for name in FIRST_IDS if name not in labels[name]] == []


def test_a_repositorys_signature_stays_its_own_when_its_id_becomes_built_in():
    assert sorted(rulebook_from().config.catalogue.first_ids) == FIRST_IDS
    assert rulebook_from().config.catalogue.signatures["disk-full"].fixes
    own = rulebook_from(b"signatures: {disk-full: {contains: cache is over quota, cause: Run `make clean`.}}")
    signature = own.config.catalogue.signatures["disk-full"]
    assert signature.is_own
    assert signature.family == "project"
    assert signature.fixes == ()
