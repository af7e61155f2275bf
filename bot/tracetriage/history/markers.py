"""Whether a requirement's marker, such as `python_version < "3.11"`, holds on the reporter's machine."""

from collections.abc import Iterator
from itertools import product

from packaging.requirements import Requirement

from tracetriage.parse.environment import Environment

_LINUX = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
_SYSTEMS = {
    "linux": _LINUX,
    "wsl": _LINUX,
    "windows": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"},
    "macos": {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"},
}
_PYTHONS = [f"3.{minor}" for minor in range(6, 16)]
_PROCESSORS = ("x86_64", "AMD64", "aarch64", "arm64")


def surely_applies(requirement: Requirement, seen: Environment) -> bool:
    return _outcomes(requirement, seen) == {True}


def may_apply(requirement: Requirement, seen: Environment) -> bool:
    return True in _outcomes(requirement, seen)


def _outcomes(requirement: Requirement, seen: Environment) -> set[bool]:
    if not requirement.marker:
        return {True}
    try:
        return {requirement.marker.evaluate(machine) for machine in _machines_that_fit(seen)}
    except (ValueError, KeyError):  # It compares what cannot be compared, or names an unknown variable.
        return {True, False}


def _machines_that_fit(seen: Environment) -> Iterator[dict[str, str]]:
    """What the report does not tell may have any value."""
    systems = [_SYSTEMS[seen.os]] if seen.os else list(_SYSTEMS.values())
    stated_python = seen.version_of("python")
    pythons = [stated_python] if stated_python else _PYTHONS
    for system, python, processor in product(systems, pythons, _PROCESSORS):
        series = ".".join(python.split(".")[:2])
        yield system | {"python_version": series, "python_full_version": python, "platform_machine": processor}
