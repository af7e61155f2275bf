"""Compare what the reporter has installed with what the project requires."""

import sys
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from tracetriage.history.markers import may_apply, surely_applies
from tracetriage.history.mismatch import MissingPackage, OutOfRange
from tracetriage.history.releases import version_from
from tracetriage.history.requirements import Need, Requirements
from tracetriage.history.software import Software
from tracetriage.parse.missing import installed_package
from tracetriage.text.phrases import phrase

_DISTRIBUTION_FORMS = ("{}", "py{}", "python-{}", "{}-python", "{}-gpu", "{}-cpu", "{}-headless")
_MOST_NEEDS = 50  # Of one package.


class _Required(NamedTuple):
    """What the project requires of one package."""

    need: Need  # The one to tell the reporter of.
    link: str  # To the file that states it.
    possible: list[Need]  # All that may hold for the reporter. Each platform or extra may have a range of its own.
    distribution: str | None  # The project's own.


def missing_package(module: str, software: Software) -> MissingPackage | None:
    if module in sys.stdlib_module_names or phrase("installation-failed").is_in(software.report.text):
        return None
    required = _required_of(module, software)
    if not required:
        return None
    return MissingPackage(module, required.need, required.link, required.distribution, software.project_is_installed)


def out_of_range(software: Software) -> OutOfRange | None:
    error = software.report.root
    if not (error and error.frames) or phrase("circumstance").is_in(error.name):
        return None
    module = installed_package(error.frames[-1].path)
    version = software.stated_version(module) if module else None
    required = _required_of(module, software) if version else None
    if not (version and required):
        return None
    if any(_may_allow(need.requirement.specifier, version) for need in required.possible):
        return None
    return OutOfRange(module, version, required.need, required.link)


def _may_allow(allowed: SpecifierSet, stated: str) -> bool:
    """People write 1.7 for 1.7.1, and vendors call their builds of 1.7.0 `1.7.0a0`."""
    version = version_from(stated)
    if not version:
        return True
    in_full = [clause.version for clause in allowed if clause.version.startswith(f"{stated}.")]
    meant = filter(None, map(version_from, [stated, version.base_version, *in_full]))
    return any(allowed.contains(one, prereleases=True) for one in meant)


def _required_of(module: str, software: Software) -> _Required | None:
    """In the reporter's release of the project, or else on its default branch."""
    project = software.project()
    if not project or module.lower() in software.own_packages:
        return None
    release = project.release(software.contents.version)
    if not software.contents.version and software.project_is_installed:
        release = project.latest
    commit = release.tag.commit if release else project.head
    if not commit:
        return None

    requirements = project.requirements(commit, software.own_packages[:1])
    names = [module, software.catalogue.distributions.get(module, module)]
    needs = requirements.on(form.format(name) for name in names for form in _DISTRIBUTION_FORMS)[:_MOST_NEEDS]
    seen = software.report.environment
    possible = [need for need in needs if may_apply(need.requirement, seen)]
    certain = [need for need in possible if surely_applies(need.requirement, seen)]
    if not certain:
        return None
    need = _plainest(certain, requirements)
    link = project.link(release.tag.name if release else commit, need.path)
    return _Required(need, link, possible, requirements.distribution)


def _plainest(needs: list[Need], among: Requirements) -> Need:
    """What is always needed comes first, and then the extra that brings the least with it."""
    return min(needs, key=lambda need: (bool(need.extra), among.size_of(need.extra)))
