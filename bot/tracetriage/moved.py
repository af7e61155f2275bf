"""Keep the import paths and names of earlier releases working.

A row is `module` or `module:name`, under `tracetriage`, with the place where it is now. A name's own row wins over its
module's.

Internal.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.abc import Loader
else:
    Loader = object  # The real one is slow to import, and every command would wait for it.

MOVED = {
    "activity:Happening": "activity:Decision",
    "cli.examples": "cli.main",
    "cli.export": "cli.trackers",
    "cli.exports": "cli.options",
    "cli.logs": "cli.serve",
    "cli.meter": "cli.output",
    "cli.stats": "cli.signatures",
    "cli.undo": "cli.trackers",
    "config.credentials": "config.settings",
    "config.key_errors": "config.explanations",
    "config.schema": "config.options",
    "config.slips": "config.pitfalls",
    "config.slips:slips_in": "config.pitfalls:pitfalls_in",
    "config.templates:BLOCKS": "retired:BLOCKS",
    "config.yaml_errors": "config.explanations",
    "diagnose.greetings": "diagnose.replies",
    "diagnose.precedent": "diagnose.identity",
    "diagnose.similarity": "memory.similarity",
    "overview.entry": "overview.summary",
    "report.fields": "report.markup",
    "report.flattening": "report.wrapping",
    "report.foreign": "report.grammar",
    "report.remarks": "report.grammar",
    "respond.answer:answer_for": "retired:answer_for",
    "respond.comment:advice": "retired:advice",
    "respond.comment:citation": "retired:citation",
    "respond.comment:request_for_text": "retired:request_for_text",
    "respond.corrections": "respond.planner",
    "respond.planner:make_plan": "retired:make_plan",
    "respond.screenshots": "responders.missing_information",
    "service.activity": "service.history",
    "service.backtest:size_of": "exports.files",
    "service.backtest:without_pull_requests": "exports.runner",
    "service.bookkeeping:note_outcome": "service.triage:note_outcome",
    "service.bookkeeping:note_plan": "service.writer:note_plan",
    "service.bulk.cost": "cli.retriage",
    "service.bulk.patience": "service.bulk.retrying",
    "service.bulk.patience:Patience": "service.bulk.retrying:Retrier",
    "service.jobs.events": "service.jobs.job",
    "service.jobs.preview": "service.jobs.worker",
    "service.jobs.rush": "service.jobs.queue",
    "service.jobs.rush:Rush": "service.jobs.queue:DeliveryBatcher",
    "service.jobs.survey": "service.jobs.indexing",
    "service.jobs.survey:Surveyor": "service.jobs.indexing:Indexer",
    "service.parallel": "exports.runner",
    "service.precedents": "memory.precedents",
    "service.rulebook": "rulebook",
    "service.similar": "memory.similar",
    "store.happenings": "store.decisions",
    "store.happenings:Happenings": "store.decisions:Decisions",
    "store.runs": "store.journal",
    "store.shelf": "store.database",
    "store.shelf:Shelf": "store.database:RepositoryStore",
    "store.types": "store.tables",
    "store.verdicts": "store.decisions",
    "tracker.access": "tracker.app",
    "tracker.app:EVENTS": "service.jobs.job",
    "tracker.archive": "exports.archive",
    "tracker.deadline": "tracker.pacing",
    "tracker.files": "exports.files",
    "tracker.records": "exports.records",
    "tracker.rows": "exports.rows",
    "tracker.sheets": "exports.sheets",
    "tuning.cases": "tuning.trial",
    "tuning.classifiers": "tuning.trial",
    "tuning.names": "tuning.drafts",
    "tuning.reference": "tuning.replies",
    "web.console.activity": "web.console.history",
    "web.console.addresses": "web.console.gate",
    "web.console.manifest": "web.console.setup",
}


def _public_names(module: str) -> list[str]:
    """For `from module import *`, which would otherwise find only the names that stayed."""
    homes = (import_module(f"tracetriage.{place}") for place in (module, MOVED.get(module, module)))
    moved = (old.partition(":")[2] for old in MOVED if old.startswith(f"{module}:"))
    return [*(name for home in homes for name in vars(home) if not name.startswith("_")), *moved]


def _present_value(module: str, name: str) -> object:
    if name == "__all__":
        return _public_names(module)
    place = MOVED.get(f"{module}:{name}") or MOVED.get(module)
    if place and not name.startswith("__"):
        new_module, _, new_name = place.partition(":")
        return getattr(import_module(f"tracetriage.{new_module}"), new_name or name)
    raise AttributeError(f"module 'tracetriage.{module}' has no attribute {name!r}")


class _Forwarding(Loader):
    """Runs the module's file, if it still has one, and forwards the names that it has lost."""

    def __init__(self, own: Loader | None) -> None:
        self._own = own

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_present_value, module.__name__.removeprefix("tracetriage."))
        if self._own:
            module.__loader__ = self._own
            self._own.exec_module(module)


class _Finder:
    _modules = frozenset(f"tracetriage.{old.partition(':')[0]}" for old in MOVED)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Forwarding(spec.loader)
        return spec


def forward_old_paths() -> None:
    sys.meta_path.insert(0, _Finder())
