"""A PostgreSQL server of our own, on loopback, and other help with the tests' databases."""

import itertools
import os
import shutil
import sqlite3
import subprocess
import tempfile
from datetime import timedelta
from pathlib import Path

import psycopg
from sqlalchemy import Engine, event

from tests.support.server import free_port
from tracetriage.store.tables import HAPPENINGS, JOURNAL, VERDICTS

KINDS = ["sqlite", "postgresql"] if os.environ.get("POSTGRES_BIN") else ["sqlite"]


class Postgres:
    def __init__(self, syncs=True):
        self._syncs = syncs  # Benchmarks must wait for the disk. Tests kill processes, but never the machine.
        self._folder, self._port, self._names = Path(tempfile.mkdtemp()), free_port(), itertools.count()
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=triage", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c max_connections=300 -c fsync={self._syncs}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, copy_of="template1"):
        name = f"test_{next(self._names)}"
        self._execute(f"create database {name} template {copy_of.rpartition('/')[2]}")
        return self._url_of(name)

    def drop(self, url):
        """Before its hundreds of files have reached the disk, where deleting them can take minutes in all."""
        self._execute(f"drop database {url.rpartition('/')[2]} with (force)")

    def _url_of(self, name):
        return f"postgresql://triage@127.0.0.1:{self._port}/{name}"

    def _execute(self, statement):
        with psycopg.connect(self._url_of("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [Path(os.environ["POSTGRES_BIN"]) / program, *arguments, "--pgdata=data"]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


def stop_sqlite_syncing():
    """In this process and its forks. A commit still outlives a killed process."""

    @event.listens_for(Engine, "connect")
    def configure(connection, _record):
        if isinstance(connection, sqlite3.Connection):
            connection.execute("PRAGMA synchronous=OFF")


def age_the_records(engine, **span):
    """As if our writes, decisions and polls were that much longer ago."""
    with engine.begin() as connection:
        for column in (JOURNAL.c.at, HAPPENINGS.c.at, VERDICTS.c.polled_at):
            for at in set(connection.scalars(column.table.select().with_only_columns(column))) - {None}:
                connection.execute(column.table.update().where(column == at).values({column: at - timedelta(**span)}))
