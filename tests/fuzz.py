"""Fuzz the readers with atheris. They may refuse an input in their own words, but never crash or hang.

    python -m tests.fuzz [SECONDS for each reader]
    python -m tests.fuzz READER FILE      # Repeat a finding.

What it learns and finds is kept in .fuzz/.
"""

import gzip
import hashlib
import importlib
import json
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

ROOT = Path(__file__).parents[1]
CRASH = "Traceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 'no such column as age'"
SUFFIXES = (".jsonl", ".json", ".csv", ".tsv", ".ipynb", ".log")
# What changing bytes at random would rarely come upon, beside the words of the seeds.
TOKENS = r"""
null true -1 1e999 NaN 99999999999999999999 [] {} [[]] "" \ud800 \u0000 0000-00-00 9999-12-31T23:59:59-23:59 ² ٣
!!binary !!set !!float !!timestamp !!omap &a *a <<: ~ $$ ${ \C \Q (?P< (?i) ``` ~~~ <!-- --> <pre> &#0; &#xD800; ![](
"""


def read_issue(data):
    from tracetriage.issues.issue import Issue

    title, _, body = data.decode(errors="surrogateescape").partition("\n")
    _answer(Issue(title, body))


def read_reply(data):
    from tracetriage.issues.commands import commands_in
    from tracetriage.issues.issue import Account, Comment, Issue
    from tracetriage.issues.marker import read_marker
    from tracetriage.memory.replies import has_real_reply
    from tracetriage.text.masking import mask

    text, author = data.decode(errors="surrogateescape"), Account("rosa")
    replies = Comment(1, text, author), Comment(2, text, Account("keeper", is_insider=True))
    list(commands_in(replies[0])), read_marker(text), mask(text)
    has_real_reply(Issue("It stops", CRASH, author=author, comments=replies))
    _answer(Issue("It stops", "See below.", author=author, comments=replies))


def read_export(data):
    """The first byte picks the kind of file."""
    from tests.support.exports import read_issues
    from tracetriage.errors import InputError

    with tempfile.NamedTemporaryFile(suffix=SUFFIXES[sum(data[:1]) % len(SUFFIXES)]) as file, suppress(InputError):
        file.write(data[1:])
        file.flush()
        list(read_issues(file.name))


def read_yaml(data):
    from tracetriage.config.catalogue import builtin_catalogue
    from tracetriage.config.pitfalls import pitfalls_in
    from tracetriage.config.repository import ConfigFile, parse_config
    from tracetriage.diagnose.classifier import Classifier
    from tracetriage.diagnose.rulebook import Rulebook, rulebook_from
    from tracetriage.errors import InputError
    from tracetriage.issues.issue import Issue
    from tracetriage.offline.classify import classify

    with suppress(InputError):
        list(pitfalls_in(data.decode(errors="replace"), "tracetriage.yml"))
    try:
        config = parse_config([ConfigFile("tracetriage.yml", data)], builtin_catalogue())
    except InputError:
        return
    # What was accepted must work. Compiling all built-in signatures again would take most of the time.
    few = {name: each for name, each in config.catalogue.signatures.items() if each.is_own or name == "gpu-oom"}
    classifier = Classifier(replace(config.catalogue, signatures=few), rulebook_from().classifier)
    classify(Issue("", "RuntimeError: CUDA out of memory."), Rulebook(config, classifier))


def _answer(issue):
    from tracetriage.diagnose.rulebook import rulebook_from
    from tracetriage.offline.classify import classify
    from tracetriage.offline.reports.summary import entry_for

    result = classify(issue, rulebook_from())
    json.dumps(result.as_json(), ensure_ascii=False).encode()
    entry_for(issue, result.diagnosis, result.answer)


READERS = {"issues": read_issue, "replies": read_reply, "exports": read_export, "yaml": read_yaml}


def seeds(reader):
    from tests.parse import pastes
    from tracetriage.config.catalogue import builtin_catalogue
    from tracetriage.text.phrases import definitions

    if reader == "issues":
        errors = [signature.examples.match[0] for signature in builtin_catalogue().signatures.values()]
        pasted = [form(CRASH) for form in (*pastes.TERMINALS.values(), *pastes.PAGES.values())]
        demos = [path.read_bytes() for path in sorted(ROOT.glob("demo/issues/*.md"))]
        return [*demos, *(f"It stops\n{text}".encode() for text in (*pasted, *errors))]
    if reader == "replies":
        said = ["\n".join(phrase["match"]) for phrase in definitions().values()]
        commands = ["/triage as `gpu-oom`", "> /triage\n\n`a\n/triage wrong`", "<!-- tracetriage v=1 post=a -->"]
        return [text.encode() for text in (*said, *commands, CRASH)]
    if reader == "yaml":
        starter = (ROOT / "bot/tracetriage/cli/starter.yml").read_bytes()
        own = b"signatures:\n  a: {contains: memory, cause: b, fixes: [c]}\n  gpu-oom: off\nlabel: 'x: $id'\n"
        return [starter, own, *(path.read_bytes() for path in sorted(ROOT.glob("signatures/memory/*.yaml")))]
    person = {"user": {"login": "rosa"}, "created_at": "2025-01-02T03:04:05Z", "author_association": "NONE"}
    row = {"number": 1, "title": "a", "body": "b", "labels": [{"name": "c"}], "comments": [{"body": "d"} | person]}
    row |= person | {"html_url": "https://example.com/a/b/issues/1", "state": "open"}
    sheet = 'Number,Title,Body,Created,Labels\n#1,a,"b\nc",1/22/2025 3:04,"d, e"\n'
    notebook = {"nbformat": 4, "cells": [{"cell_type": "code", "source": ["a"], "outputs": [{"traceback": ["b"]}]}]}
    files = [json.dumps(row) + "\n", json.dumps([row]), sheet, sheet.replace(",", "\t"), json.dumps(notebook), CRASH]
    packings = (str.encode, lambda text: text.encode("utf-16"), lambda text: gzip.compress(text.encode(), mtime=0))
    return [bytes([kind]) + pack(text) for kind, text in enumerate(files) for pack in packings]


def _fuzz(reader, options):
    import atheris

    importlib.import_module("sklearn.feature_extraction.text")
    with atheris.instrument_imports(include=["tracetriage"]):
        corpus = ROOT / ".fuzz" / reader
        corpus.mkdir(parents=True, exist_ok=True)
        inputs = seeds(reader)
        for seed in inputs:
            READERS[reader](seed)
            (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    words = {*re.findall(rb"[!-~]{3,30}", b" ".join(inputs)), *TOKENS.encode().split()}
    dictionary = corpus.with_suffix(".dict")
    dictionary.write_text("".join('"\\x' + word.hex(" ").replace(" ", "\\x") + '"\n' for word in sorted(words)))
    options = ["-timeout=20", f"-dict={dictionary}", f"-artifact_prefix={corpus}-", *options]
    atheris.Setup([sys.argv[0], *options], READERS[reader])
    atheris.Fuzz()


def main(first="60", *options):
    if first in READERS:
        _fuzz(first, options)
        return
    for reader in READERS:
        limits = [f"-max_total_time={first}", "-max_len=8192", "-verbosity=0", "-print_final_stats=1"]
        subprocess.run([sys.executable, "-m", "tests.fuzz", reader, ROOT / ".fuzz" / reader, *limits], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
