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
    *("charset_normalizer", "rich.markdown", "rich.progress", "typer.rich_utils", "waitress.server"),
    *("sklearn.feature_extraction.text", "sklearn.linear_model", "sklearn.neighbors"),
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
    from tracetriage.cli.main import make_app
    from tracetriage.store.database import open_database
    from tracetriage.text.phrases import definitions, phrase

    for module in pkgutil.walk_packages(tracetriage.__path__, "tracetriage."):
        if "migrations" not in module.name and "__main__" not in module.name:
            importlib.import_module(module.name)
    for name in _LATE_IMPORTS:
        importlib.import_module(name)
    for name in definitions():
        phrase(name)
    stop_sqlite_syncing()
    with tempfile.TemporaryDirectory() as folder:  # These load the catalogue, its patterns, the model and Alembic.
        unknown = Path(folder, "unknown.md")
        unknown.write_text("RuntimeError: the tensor has an odd number of corners")
        app = make_app()
        app(["classify", str(unknown), *map(str, Path("demo/issues").glob("*.md"))], standalone_mode=False)
        open_database(f"sqlite:///{folder}/test.db").dispose()
    sys.stdout.flush()
    gc.freeze()  # Or each command would copy these pages while it looks for garbage.
    gc.enable()


def _next_command():
    """Returns only in a command's process. The parent writes that one's id to its channel, and later its exit code."""
    channels = {}
    signal.signal(signal.SIGCHLD, lambda *_: _report_exits(channels))
    with socket.socket(fileno=os.dup(0)) as requests:
        while descriptors := socket.recv_fds(requests, 1, 4)[1]:
            streams, channel = descriptors[:3], socket.socket(fileno=descriptors[3])
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])  # The id must come before the exit code.
            pid = os.fork()
            if not pid:
                return _take_command(streams, channel)
            channels[pid] = channel
            channel.sendall(b"%d\n" % pid)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
            for stream in streams:
                os.close(stream)
    os._exit(0)


def _report_exits(channels):
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            with suppress(ConnectionError), channels.pop(ended[0]) as channel:
                channel.sendall(b"%d\n" % os.waitstatus_to_exitcode(ended[1]))


def _take_command(streams, channel):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    with channel, channel.makefile("rb") as lines:
        return json.loads(lines.readline())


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
