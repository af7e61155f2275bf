"""Failures that people can act on. Their text is shown as it is, without a traceback."""

import os

_LONGEST_CAUSE = 200


class TriageError(Exception):
    """The work could not be done; the message says why."""


class InputError(TriageError):
    """A file, an argument or a setting is wrong."""


class RefusedError(TriageError):
    """GitHub said no, and asking again will not change that."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class OutOfReachError(TriageError):
    """People have put the work out of our reach: by locking, archiving, suspending or uninstalling."""


class IssueGoneError(OutOfReachError):
    """The issue was deleted or moved, or cannot be seen."""


class TemporaryError(TriageError):
    """The same work may succeed later."""

    def __init__(self, message: str, wait_seconds: float = 0) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


class NoAnswerError(TemporaryError):
    """The request may still take effect."""


class NotYetError(TemporaryError):
    """Nothing went wrong and nothing was written: a limit or the operator asks the work to wait."""


class LimitError(NotYetError):
    """A rate limit, our own pace or a share asks the work to wait, and much other work may be waiting for it too."""


class CommentCapError(LimitError):
    """The repository has had its comments for this hour. Labels may still be written."""


class NameTakenError(OutOfReachError):
    """The repository was renamed, and another one has its former name."""


def problem_with(place: str, error: Exception) -> str:
    if isinstance(error, InputError):
        return f"{place}: {error}"
    if os.environ.get("TRACETRIAGE_DEBUG"):
        raise error
    cause = f"{type(error).__name__}: {str(error)[:_LONGEST_CAUSE]}"
    return f"{place}: passed over after an unforeseen {cause} (set TRACETRIAGE_DEBUG=1 for the traceback)"
