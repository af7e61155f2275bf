"""A project and a library with a few releases, and a report for each thing that their histories explain."""

from typing import NamedTuple

from tests.support.histories import history_of

LIBRARY = "makers/gears"
CONFIG = f"libraries: {{gears: {LIBRARY}}}"
SITE = "/opt/env/lib/python3.12/site-packages"
PYPROJECT = """
[project]
name = "acme"
dependencies = ["gears>=1.0,<2", "PyYAML>=6"]
[project.optional-dependencies]
all = ["onnxruntime", "plotly"]
export = ["onnxruntime"]
test = ["pytest"]
"""


def project():
    heads = "class BoxHead:\n    def __init__(self, {}): ...\n"
    return history_of(
        ("v1.0.0", {"pyproject.toml": PYPROJECT, "src/acme/__init__.py": "from .tools import *\n"}),
        ("v1.1.0", {"src/acme/tools.py": "def live(): ...\n", "src/acme/heads.py": heads.format("size")}),
        (
            "v2.0.0rc1",
            {"src/acme/__init__.py": "", "src/acme/tools.py": None, "src/acme/utils.py": "def live(): ...\n"},
        ),
        ("v2.0.0", {"src/acme/heads.py": heads.format("size, depth") + "class MaskHead: ...\n"}),
        ("v2.1.0", {"examples/demo.py": "import acme\nacme.live()\n"}),
        (None, {"src/acme/heads.py": heads.format("size, depth") + "class MaskHead: ...\nclass RotatedHead: ...\n"}),
    )


def library():
    return history_of(
        ("release-0.9", {"gears/__init__.py": "def fetch(): ...\n"}),
        ("release-1.0", {"gears/cogs.py": ""}),
        ("release-1.2", {"gears/__init__.py": "def download(): ...\n"}),
        ("release-2.0", {}),
    )


def crash(error, path="/home/user/mine.py", line="main()", words=""):
    frames = f'Traceback (most recent call last):\n  File "{path}", line 3, in <module>\n    {line}'
    return f"{words}\n\n```\n{frames}\n{error}\n```"


class Scene(NamedTuple):
    body: str
    finding: str
    version: str | None
    says: list


SCENES = {
    "removed from a library": Scene(
        crash("ImportError: cannot import name 'fetch' from 'gears'", f"{SITE}/diffusers/hub.py"),
        "removed",
        "1.0",
        [
            "`gears.fetch` was last in [1.0]",
            "/makers/gears/blob/release-1.0/gears/__init__.py",
            "-U diffusers",
            '"gears<1.2"',
        ],
    ),
    "moved in the project": Scene(
        crash("AttributeError: module 'acme' has no attribute 'live'"),
        "removed",
        "1.1.0",
        ["`from acme.utils import live`", '"acme<2.0.0"', "/blob/v1.1.0/src/acme/tools.py"],
    ),
    "added name": Scene(
        crash("ImportError: cannot import name 'MaskHead' from 'acme.heads'", words="I have demo 1.1.0."),
        "added",
        "2.0.0",
        ["first came in [2.0.0]", "you have 1.1.0", '`pip install "acme>=2.0.0"`'],
    ),
    "added module": Scene(
        crash("ModuleNotFoundError: No module named 'gears.cogs'", f"{SITE}/timm/a.py"),
        "added",
        "1.0",
        ["`gears.cogs` first came in", '"gears>=1.0"'],
    ),
    "added keyword": Scene(
        crash(
            "TypeError: __init__() got an unexpected keyword argument 'depth'",
            line="head = heads.BoxHead(4, depth=2)",
            words="With demo 1.1.0, after `from acme import heads`:",
        ),
        "added",
        "2.0.0",
        ["The argument `depth` of `acme.heads.BoxHead`"],
    ),
    "unreleased": Scene(
        crash("ImportError: cannot import name 'RotatedHead' from 'acme.heads'", words="I have demo 2.1.0."),
        "unreleased",
        None,
        ["in no release yet; you have 2.1.0", "pip install git+http", "the examples of [v2.1.0]"],
    ),
    "extra": Scene(
        crash("ModuleNotFoundError: No module named 'onnxruntime'", f"{SITE}/acme/export.py"),
        "required",
        None,
        ['`pip install "acme[export]"`', "/pyproject.toml"],
    ),
    "runtime requirement": Scene(
        crash("ModuleNotFoundError: No module named 'yaml'"), "required", None, ['`pip install "PyYAML>=6"`']
    ),
    "out of range": Scene(
        crash("ValueError: the teeth do not mesh", f"{SITE}/gears/cogs.py", words="gears==2.0"),
        "out-of-range",
        None,
        ["You have 2.0", '`pip install "gears>=1.0,<2"`'],
    ),
}
