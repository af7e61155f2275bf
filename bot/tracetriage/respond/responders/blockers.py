"""Which of the things that a report lacks keep a maintainer from working on it.

Most reports lack something, and most are answered all the same. `parse/contents.py` has the facts, and this file the
judgement, for `missing_information.py`.
"""

import builtins
import re
from collections.abc import Sequence

from tracetriage.memory.identity import is_own
from tracetriage.parse.values import Traceback
from tracetriage.respond.responders.responder import Case
from tracetriage.text.phrases import phrase

_MOST_WORDS_OF_A_SHORT_ACCOUNT = 25  # A longer one has usually said where and when the error comes.
_MOST_WORDS_OF_A_TERSE_MESSAGE = 12
_INSTALLED = re.compile(r"-packages/(?:[^/]{1,200}\.egg/)?([^/.]{1,200})")
_SEPARATORS = re.compile(r"[-_. ]")


def blockers_among(lacking: Sequence[str], case: Case) -> list[str]:
    """The steps and the repository's own items always count, since they are due only where it wants them."""
    judges = {"error": _needs_error, "traceback": _needs_traceback, "version": _needs_version}
    return [item for item in lacking if item not in judges or judges[item](case)]


def _needs_error(case: Case) -> bool:
    contents = case.contents
    if contents.has_picture:  # A maintainer can read it, so it will do if the reporter also says what they did.
        return contents.is_blank or case.config.options.ask_for_text
    return _gives_no_lead(case)


def _needs_traceback(case: Case) -> bool:
    contents = case.contents
    if contents.error == "wrapper":
        return True
    if contents.has_picture or _is_not_the_projects_fault(case) or _explains_itself(case):
        return False
    return _gives_no_lead(case)


def _needs_version(case: Case) -> bool:
    """Whether the version is worth a request by itself."""
    contents = case.contents
    if contents.kind != "crash" or _is_not_the_projects_fault(case):
        return False
    if contents.asks_about_usage or contents.points_to_source:
        return False
    if contents.says_it_is_the_latest:  # That is no version, but with the issue's date it will do.
        return False
    return contents.leaves_version_field_empty or _arises_in_the_project(case)


def _gives_no_lead(case: Case) -> bool:
    """Whether neither code nor the reporter's account shows where the program stops."""
    contents = case.contents
    return contents.own_words <= _MOST_WORDS_OF_A_SHORT_ACCOUNT and not contents.has_code_or_place


def _explains_itself(case: Case) -> bool:
    """Whether the error's line can be traced without frames, unlike the terse errors that any Python code can meet."""
    error = case.diagnosis.report.error
    if phrase("names-what-failed").is_in(_error_text(case)):
        return True
    if not error:
        return not phrase("python-message").is_in(_error_text(case))  # Any other that is retold is a program's own.
    return _has_its_own_class(error) or len(error.line.split()) > _MOST_WORDS_OF_A_TERSE_MESSAGE


def _has_its_own_class(error: Traceback) -> bool:
    """Such an error was foreseen, and its message written for the reporter."""
    return bool(error.name) and not hasattr(builtins, error.name)


def _is_not_the_projects_fault(case: Case) -> bool:
    """Whether it is the machine's, or a failure that is known from any project."""
    finding = case.diagnosis.verdict.finding
    if finding and not finding.signature.is_own:
        return True
    return phrase("fault-of-the-machine").is_in(_error_text(case))


def _arises_in_the_project(case: Case) -> bool:
    """Whether the project's package lacks the name that the error is about, or else broke down unforeseen."""
    missing_name = phrase("name-missing-from").search(_error_text(case))
    if missing_name:
        return _is_the_project(missing_name["imported"] or missing_name["module"], case)
    error = case.diagnosis.report.error
    if not (error and error.frames) or _has_its_own_class(error):
        return False
    innermost = error.frames[-1]
    packages = _INSTALLED.findall(innermost.path)
    if packages:
        return _is_the_project(packages[-1], case)
    # A clone is mostly of the newest code, and often edited. So it counts only where the repository speaks of versions.
    options = case.config.options
    speaks_of_versions = options.project.version_pattern or (options.ask and options.ask.hints.version)
    return bool(speaks_of_versions) and is_own(innermost, case.issue.repo)


def _is_the_project(package: str, case: Case) -> bool:
    names = {_SEPARATORS.sub("", name.lower()) for name in case.contents.names}
    return _SEPARATORS.sub("", package.lower()) in names


def _error_text(case: Case) -> str:
    """The error's line, or the reporter's words if they only retell it."""
    report = case.diagnosis.report
    return report.error.line if report.error else "\n".join([report.title, *report.prose])
