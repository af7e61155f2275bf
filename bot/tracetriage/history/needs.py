"""Compare what the reporter has installed with what the project requires."""

import sys
from typing import NamedTuple

from tracetriage.history.mismatch import MissingPackage, OutOfRange
from tracetriage.history.requirements import Need, Requirements
from tracetriage.history.software import Software
from tracetriage.parse.missing import installed_package
from tracetriage.text.phrases import phrase

_DISTRIBUTION_FORMS = ("{}", "py{}", "python-{}", "{}-python", "{}-gpu", "{}-cpu", "{}-headless")


class _Stated(NamedTuple):
    """What the project says of one package."""

    needs: list[Need]
    among: Requirements
    links: dict[str, str]  # By path.


def missing_package(module: str, software: Software) -> MissingPackage | None:
    if module in sys.stdlib_module_names or phrase("installation-failed").is_in(software.report.text):
        return None
    stated = _stated_of(module, software)
    if not stated:
        return None
    # What is always needed comes first, and then the extra that brings the least with it.
    need = min(stated.needs, key=lambda need: (bool(need.extra), stated.among.size_of(need.extra)))
    return MissingPackage(module, need, stated.links[need.path], stated.among.distribution)


def out_of_range(software: Software) -> OutOfRange | None:
    error = software.report.root
    if not (error and error.frames) or phrase("circumstance").is_in(error.name):
        return None
    module = installed_package(error.frames[-1].path)
    version = software.stated_version(module) if module else None
    stated = _stated_of(module, software) if version else None
    if not (version and stated):
        return None
    # Each platform or extra may have a range of its own.
    if any(need.requirement.specifier.contains(version, prereleases=True) for need in stated.needs):
        return None
    need = stated.needs[0]
    return OutOfRange(module, version, need, stated.links[need.path])


def _stated_of(module: str, software: Software) -> _Stated | None:
    """In the reporter's release of the project, or else on its default branch."""
    project = software.project()
    if not project or module.lower() in software.own_packages:
        return None
    release = project.release(software.contents.version)
    commit = release.tag.commit if release else project.head
    if not commit:
        return None
    requirements = project.requirements(commit)
    names = [module, software.catalogue.distributions.get(module, module)]
    needs = requirements.on(form.format(name) for name in names for form in _DISTRIBUTION_FORMS)
    revision = release.tag.name if release else commit
    links = {need.path: project.link(revision, need.path) for need in needs}
    return _Stated(needs, requirements, links) if needs else None
