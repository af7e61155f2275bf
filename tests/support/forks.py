"""Fork each `tracetriage` command from one process that has done the imports, which are most of a test's time.

A command is still a process of its own, with its arguments, environment, folder, streams, signals and exit code.
"""

import atexit
import gc
import importlib
import json
import os
import pkgutil
import runpy
import select
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

# What commands import only once they need it.
_LATE_IMPORTS = (
    *("chardet", "rich.markdown", "rich.progress", "typer.rich_utils", "waitress.server"),
    *("sklearn.feature_extraction.text", "sklearn.neighbors", "sklearn.svm"),
)


class Forks:
    def __init__(self, environment):
        self._requests, theirs = socket.socketpair()
        with theirs:
            self._parent = subprocess.Popen(
                [sys.executable, "-m", __name__],
                cwd=Path(__file__).parents[2],
                env=environment | {"OPENBLAS_NUM_THREADS": "1"},  # Threads do not survive a fork.
                stdin=theirs,
                stdout=subprocess.DEVNULL,
            )
        atexit.register(self._parent.kill)

    def start(self, arguments, *, env, cwd, stdin, stdout, stderr):
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._requests, [b"."], [file.fileno() for file in (stdin, stdout, stderr, theirs)])
        ours.sendall(json.dumps([arguments, env, str(cwd)]).encode() + b"\n")
        return Fork(arguments, ours)


class Fork:
    """The part of `subprocess.Popen` that tests use."""

    def __init__(self, arguments, channel):
        with channel:
            self._channel = channel.makefile("rb", buffering=0)
        self.args, self.pid, self.returncode = arguments, int(self._channel.readline()), None

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._channel], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired(self.args, timeout)
            with self._channel:
                self.returncode = int(self._channel.readline())
        return self.returncode

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            return self.wait(0)

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _preload():
    gc.disable()
    import tracetriage
    from tests.support.databases import stop_sqlite_syncing
    from tracetriage.cli.main import app
    from tracetriage.phrases import definitions, phrase
    from tracetriage.store.database import open_database

    for module in pkgutil.walk_packages(tracetriage.__path__, "tracetriage."):
        if "migrations" not in module.name and "__main__" not in module.name:
            importlib.import_module(module.name)
    for name in _LATE_IMPORTS:
        importlib.import_module(name)
    for name in definitions():
        phrase(name)
    stop_sqlite_syncing()
    with tempfile.TemporaryDirectory() as folder:  # These load the catalogue, its patterns, the model and Alembic.
        (unknown := Path(folder, "unknown.md")).write_text("RuntimeError: the tensor has an odd number of corners")
        app(["classify", str(unknown), *map(str, Path("demo/issues").glob("*.md"))], standalone_mode=False)
        open_database(f"sqlite:///{folder}/test.db").dispose()
    sys.stdout.flush()
    gc.freeze()  # Or each command would copy these pages while it looks for garbage.
    gc.enable()


def _next_command():
    """Returns only in a command's process. A process in between waits for it, and reports its exit code."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.socket(fileno=os.dup(0)) as requests:
        while (descriptors := socket.recv_fds(requests, 1, 4)[1]) and os.fork():
            for descriptor in descriptors:
                os.close(descriptor)
    if not descriptors:
        os._exit(0)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    *streams, channel = descriptors
    with os.fdopen(channel, "rb", closefd=False) as lines:
        command = json.loads(lines.readline())
    pid = os.fork()
    for number, stream in enumerate(streams):
        if not pid:
            os.dup2(stream, number)
        os.close(stream)
    if pid:
        os.write(channel, b"%d\n" % pid)
        with suppress(BrokenPipeError):
            os.write(channel, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    os.close(channel)
    return command


def _leave(code):
    """As Python does, except for freeing every object, which would copy all the pages that the fork shares."""
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)


if __name__ == "__main__":
    _preload()
    sys.argv[1:], environment, folder = _next_command()
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    try:
        runpy.run_module("tracetriage", run_name="__main__", alter_sys=True)
    except SystemExit as leaving:
        _leave(leaving.code or 0)
