"""Check rows of signatures/removed.yaml against the real libraries, which pip installs into temporary folders.

On the release that removed a name, code that uses it must fail, and the bot's comment on that output must give the
row's pin and replacement. The same code must then run on the pin, and the replacement on the newer release.
"""

import shlex
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

# A row's name, code that uses it, and that code once the advice is followed.
CASES = {
    "AsyncClient(proxies=)": (
        "import httpx; httpx.AsyncClient(proxies=None)",
        "import httpx; httpx.AsyncClient(proxy=None)",
    ),
    "Client(proxies=)": ("import httpx; httpx.Client(proxies=None)", "import httpx; httpx.Client(proxy=None)"),
    "flask.Markup": ("from flask import Markup", "from markupsafe import Markup"),
    "flask.escape": ("from flask import escape", "from markupsafe import escape"),
    "itsdangerous.json": ("from itsdangerous import json", "import json"),
    "itsdangerous.TimedJSONWebSignatureSerializer": (
        "from itsdangerous import TimedJSONWebSignatureSerializer",
        "from itsdangerous import URLSafeTimedSerializer",
    ),
    "jinja2.Markup": ("from jinja2 import Markup", "from markupsafe import Markup"),
    "jinja2.contextfilter": ("from jinja2 import contextfilter", "from jinja2 import pass_context"),
    "jinja2.environmentfilter": ("import jinja2; jinja2.environmentfilter", "import jinja2; jinja2.pass_environment"),
    "jinja2.escape": ("from jinja2 import escape", "from markupsafe import escape"),
    "marshmallow.__version_info__": (
        "import marshmallow; marshmallow.__version_info__",
        "import importlib.metadata; importlib.metadata.version('marshmallow')",
    ),
    "packaging.version.LegacyVersion": (
        "from packaging.version import LegacyVersion",
        "from packaging.version import InvalidVersion, Version",
    ),
    "pkg_resources": ("import pkg_resources", "import importlib.metadata, importlib.resources"),
    "Retry(method_whitelist=)": (
        "from urllib3 import Retry; Retry(method_whitelist=['GET'])",
        "from urllib3 import Retry; Retry(allowed_methods=['GET'])",
    ),
    "urllib3.contrib.appengine": ("import urllib3.contrib.appengine", "from urllib3 import PoolManager"),
    "urllib3.util.ssl_.DEFAULT_CIPHERS": (
        "from urllib3.util.ssl_ import DEFAULT_CIPHERS",
        "import ssl; ssl.create_default_context().set_ciphers('HIGH')",
    ),
    "werkzeug.security.safe_str_cmp": ("from werkzeug.security import safe_str_cmp", "from hmac import compare_digest"),
    "werkzeug.urls.url_encode": ("from werkzeug.urls import url_encode", "from urllib.parse import urlencode"),
    "werkzeug.urls.url_parse": ("from werkzeug.urls import url_parse", "from urllib.parse import urlsplit"),
    "werkzeug.urls.url_quote": ("from werkzeug.urls import url_quote", "from urllib.parse import quote"),
}
ROWS = {name: removal for removal in builtin_catalogue().removed.removed for name in removal.names}


class ProofError(Exception):
    pass


@cache
def installed(folder: Path, *requirements: str) -> Path:
    target = Path(tempfile.mkdtemp(dir=folder))
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", str(target), *requirements]
    if (done := subprocess.run(pip, capture_output=True, text=True)).returncode:
        raise ProofError(f"{shlex.join(requirements)} cannot be installed: {done.stderr.strip()}")
    return target


def error_of(code: str, libraries: Path) -> str | None:
    """What the code prints if it fails. Without `site`, it sees no package but those in `libraries`."""
    script = libraries / "main.py"
    script.write_text(code)
    done = subprocess.run([sys.executable, "-E", "-S", script], capture_output=True, text=True)
    return done.stderr if done.returncode else None


def prove(name: str, folder: Path) -> str:
    removal, (old_code, new_code) = ROWS[name], CASES[name]
    after = installed(folder, f"{removal.package}=={removal.version}.*")
    if not (error := error_of(old_code, after)):
        raise ProofError(f"{removal.version} still has it")
    comment = classify(Issue("", error), rulebook_from()).answer.comment or ""
    for advice in (*removal.requirements, removal.names[name]):
        if advice not in comment:
            raise ProofError(f"the comment does not say {advice!r}:\n{error}\n{comment}")
    if failure := error_of(old_code, installed(folder, *removal.requirements)):
        raise ProofError(f"it fails on {removal.last} too:\n{failure}")
    if failure := error_of(new_code, after):
        raise ProofError(f"the replacement fails:\n{failure}")
    return f"{removal.package} {removal.last} has it, and {removal.version} does not"


def main() -> int:
    failed = 0
    with tempfile.TemporaryDirectory() as folder:
        for name in CASES:
            try:
                print(f"proved   {name:46} {prove(name, Path(folder))}", flush=True)
            except ProofError as error:
                failed += 1
                print(f"FAILED   {name:46} {error}", flush=True)
    print(f"{len(CASES) - failed} removed names proved, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
