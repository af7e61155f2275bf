"""The words for a mismatch of versions. Every name in them comes from a repository's files or from our tables."""

from typing import NamedTuple

from tracetriage.config.catalogue import Catalogue
from tracetriage.history.callers import Caller, Side
from tracetriage.history.mismatch import Change, Mismatch, MissingPackage, OutOfRange, Unsettled
from tracetriage.history.requirements import Need


class MismatchWording(NamedTuple):
    fact: str
    steps: list[str]


def wording_of(mismatch: Mismatch, catalogue: Catalogue) -> MismatchWording:
    match mismatch:
        case MissingPackage():
            return _missing_package(mismatch)
        case OutOfRange():
            return _out_of_range(mismatch)
        case Unsettled():
            return _unsettled(mismatch, catalogue)
        case Change(needs_only_an_import=True):
            return _not_imported(mismatch, _upgrade_of(mismatch.caller, catalogue))
        case Change(finding="removed"):
            return _removed(mismatch, _upgrade_of(mismatch.caller, catalogue))
        case Change(finding="added"):
            return _added(mismatch)
        case _:
            return _unreleased(mismatch)


def _not_imported(change: Change, upgrade_of_caller: list[str]) -> MismatchWording:
    when = {
        "removed": f"Up to [{change.release.name}]({change.link}), `{change.subject.owner}` imported",
        "added": f"Since [{change.release.name}]({change.link}), `{change.subject.owner}` imports",
        "unreleased": f"Only [on the default branch]({change.link}) does `{change.subject.owner}` import",
    }
    fact = f"{when[change.finding]} its submodule `{change.subject.name}` by itself{_yours(change)}."
    step = f"Import it yourself, before the code that fails: `import {change.subject}`."
    return MismatchWording(fact, [step, *upgrade_of_caller])


def _removed(change: Change, upgrade_of_caller: list[str]) -> MismatchWording:
    fact = f"{_name(change)} was last in [{change.release.name}]({change.link}){_yours(change)}."
    steps = list(upgrade_of_caller)
    if change.new_module:
        steps.append(f"That name is now in another module: `from {change.new_module} import {change.subject.name}`.")
    if not change.distribution:
        go_back = f"git checkout {change.release.tag.name}"
    elif change.following:
        go_back = f'pip install "{change.distribution}<{change.following.name}"'
    else:
        go_back = f'pip install "{change.distribution}=={change.release.name}"'
    return MismatchWording(fact, [*steps, f"To run the code unchanged, go back to an older release: `{go_back}`."])


def _added(change: Change) -> MismatchWording:
    yours = _yours(change) or ", so yours is probably older"
    fact = f"{_name(change)} first came in [{change.release.name}]({change.link}){yours}."
    command = f'pip install "{change.distribution}>={change.release.name}"' if change.distribution else "git pull"
    return MismatchWording(fact, [f"Upgrade: `{command}`."])


def _unreleased(change: Change) -> MismatchWording:
    fact = f"{_name(change)} is [on the default branch]({change.link}), but in no release yet{_yours(change)}."
    tag = change.release.tag.name
    examples = f"To stay on the release, use the examples of [{tag}]({change.repository_url}/tree/{tag})."
    if change.caller.side is Side.PACKAGE:  # Other examples would not change what that package does.
        return MismatchWording(fact, [_install_from_git(change)])
    return MismatchWording(fact, [_install_from_git(change), examples])


def _install_from_git(change: Change) -> str:
    if not change.distribution:
        return "Get the newest code: `git pull` on the default branch."
    if not change.installs_from_git:
        return f"Install `{change.distribution}` from [its source]({change.repository_url})."
    # Where the branch still bears the release's number, pip would keep what is installed.
    uninstall = f"pip uninstall -y {change.distribution}"
    return f"Install from git: `{uninstall}`, and then `pip install git+{change.repository_url}`."


def _missing_package(missing: MissingPackage) -> MismatchWording:
    need = missing.need
    file = f"[{need.path}]({missing.link})"
    if need.extra and missing.project:
        fact = f"`{missing.module}` comes with the extra `{need.extra}`, as {file} shows."
        return MismatchWording(fact, [f'Install that: `pip install "{missing.project}[{need.extra}]"`.'])
    fact = f"The Python that ran this lacks `{missing.module}`, which the project requires in {file}."
    if need.path.endswith(".txt") and not missing.project_is_installed:
        install = f"In the project's folder, run `pip install -r {need.path}`, and check that it ends without an error."
    elif need.requirement.url:  # The package of that name on the index may be someone else's.
        install = "In the project's folder, run `pip install .`, and check that it ends without an error."
    else:
        install = f'Install it: `pip install "{_with_range(need)}"`.'
    elsewhere = "If it is installed already, that was for another Python. Install it with the one that runs the code."
    return MismatchWording(fact, [install, elsewhere])


def _out_of_range(found: OutOfRange) -> MismatchWording:
    requirement = _with_range(found.need)
    asker = f"the project's extra `{found.need.extra}`" if found.need.extra else "the project"
    fact = (
        f"The error arose in `{found.need.requirement.name}`. You have {found.version}, "
        f"and {asker} asks for `{requirement}` in [{found.need.path}]({found.link})."
    )
    return MismatchWording(fact, [f'Install a version in that range: `pip install "{requirement}"`.'])


def _unsettled(found: Unsettled, catalogue: Catalogue) -> MismatchWording:
    """Nothing tells which of the two is the older, so each step must hold either way."""
    library = found.distribution
    fact = f"The installed `{library}` lacks a name that"
    pinned = f"If the project's requirements or instructions give a version of `{library}`, install that one."
    if found.caller.side is not Side.PACKAGE:
        either_way = (
            f"Otherwise, if the project's code is the newer of the two, upgrade: `pip install -U {library}`. "
            f"If it is the older, downgrade `{library}` to a release of the code's time."
        )
        return MismatchWording(f"{fact} the project uses, so their versions probably do not fit.", [pinned, either_way])
    other = catalogue.distributions.get(found.caller.package)
    user = f"`{other}`" if other else "the package at the end of the traceback"
    if found.caller.package in catalogue.removed.unmaintained:
        cure = f"Otherwise downgrade `{library}` to a release of that package's time."
    elif other:
        cure = f"Otherwise upgrade the two together: `pip install -U {other} {library}`."
    else:
        cure = f"Otherwise upgrade both that package and `{library}`."
    return MismatchWording(f"{fact} {user} uses, so their versions probably do not fit.", [pinned, cure])


def _upgrade_of(caller: Caller, catalogue: Catalogue) -> list[str]:
    """A stranger's traceback must not choose what we tell people to install, so only known packages are named."""
    if caller.side is not Side.PACKAGE or caller.package in catalogue.removed.unmaintained:
        return []
    distribution = catalogue.distributions.get(caller.package)
    if not distribution:
        return ["The package at the end of the traceback uses it. Upgrade that package."]
    return [f"It is `{distribution}` that uses it. Upgrade that: `pip install -U {distribution}`."]


def _name(change: Change) -> str:
    subject = change.subject
    return f"The argument `{subject.name}` of `{subject.owner}`" if subject.form == "keyword" else f"`{subject}`"


def _yours(change: Change) -> str:
    return f"; you have {change.stated.name}" if change.stated else ""


def _with_range(need: Need) -> str:
    """With the lower bound first, as people write it."""
    clauses = sorted(map(str, need.requirement.specifier), reverse=True)
    return need.requirement.name + ",".join(clauses)
