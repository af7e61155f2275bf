"""Reading source, requirements and tags."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.history.callees import calls_in_text, imports_in_text
from tracetriage.history.modules import Presence
from tracetriage.history.releases import nearest, releases_among
from tracetriage.history.requirements import requirements_of
from tracetriage.history.source import Address, Tag, Tree
from tracetriage.history.subject import Subject

THERE, CONDITIONAL, ABSENT, NOT_IMPORTED, UNKNOWN = Presence


def tree_of(files):
    entries = {Address("c", path): text.encode() for path, text in files.items()}
    for path in files:
        while "/" in path:
            path, _, name = path.rpartition("/")
            entries[Address("c", path)] = (*entries.get(Address("c", path), ()), name)
    return Tree("c", entries)


MANY_MODELS = "".join(f"from .model{number} import *\n" for number in range(40))
BY_STUB = "__getattr__, __dir__, __all__ = lazy.attach_stub(__name__, __file__)"
LAZY = "from .utils import _LazyModule\nif TYPE_CHECKING:\n    from .models import *\n"


@pytest.mark.parametrize(
    ("form", "name", "files", "presence"),
    [
        ("import", "x", {"a/__init__.py": "x: int = 1"}, THERE),
        ("import", "x", {"a/__init__.py": "x, y = 1, 2\ndel x"}, ABSENT),
        ("import", "x", {"a/__init__.py": "def f():\n    x = 1"}, ABSENT),
        ("import", "x", {"a/__init__.py": "try:\n    from b import x\nexcept ImportError:\n    pass"}, CONDITIONAL),
        ("import", "x", {"a/__init__.py": "from .b import *", "a/b.py": "from a.c import *", "a/c.py": "x = 1"}, THERE),
        ("import", "x", {"a/__init__.py": "from .b import *", "a/b.py": "__all__ = ['y']\nx = y = 1"}, ABSENT),
        ("import", "x", {"a/__init__.py": "from .b import *", "a/b.py": "from a import *"}, ABSENT),
        ("import", "x", {"a.py": "if new:\n    from b import x\nelse:\n    x = None"}, THERE),
        ("import", "x", {"a/__init__.py": "", "a/x.pyx": ""}, THERE),
        ("attribute", "x", {"a/__init__.py": "", "a/x.py": ""}, NOT_IMPORTED),
        ("attribute", "x", {"a/__init__.py": "from .x import y", "a/x.py": ""}, THERE),
        ("import", "x", {"a/__init__.py": "", "a/x.pyi": "", "a/x.md": ""}, ABSENT),
        ("import", "x", {"a/__init__.py": "for name in ('x', 'y'):\n    globals()[name] = make(name)"}, THERE),
        ("import", "x", {"a/__init__.py": BY_STUB, "a/__init__.pyi": "from .b import x as x"}, THERE),
        ("import", "x", {"a/__init__.py": BY_STUB, "a/__init__.pyi": "from .b import y as y"}, ABSENT),
        ("module", "x", {"a/x.py": ""}, THERE),
        ("module", "x", {"a.py": ""}, UNKNOWN),
        ("import", "x", {"b/__init__.py": ""}, UNKNOWN),
        ("import", "X", {"a/__init__.py": "from .u import _LazyModule\n_import_structure = {'b': ['X']}"}, THERE),
        ("import", "X", {"a/__init__.py": "def __getattr__(name): ...\nnames = ['Y']"}, ABSENT),
        (
            "import",
            "LlamaModel",
            {
                "a/__init__.py": LAZY,
                "a/models/__init__.py": f"{MANY_MODELS}from .llama import *",
                "a/models/llama.py": "class LlamaModel: ...",
            },
            THERE,
        ),
    ],
)
def test_a_name_in_a_module(form, name, files, presence):
    assert Subject(form, "a", name, "a").sighted_in(tree_of(files)).presence is presence


@pytest.mark.parametrize(
    ("callee", "source", "presence"),
    [
        ("a.F", "def F(*, k): ...", THERE),
        ("a.F", "def F(j): ...", ABSENT),
        ("a.F", "def F(**options): ...", UNKNOWN),
        ("a.F", "@renamed('k', to='j')\ndef F(j): ...", THERE),
        ("a.F", "class G:\n    def __init__(self, k): ...\nclass F(G): ...", THERE),
        ("a.F", "class G:\n    def __init__(self, k): ...\nclass F(G):\n    def __init__(self): ...", ABSENT),
        ("a.F", "import b\nclass F(b.G): ...", UNKNOWN),
        ("a.F", "class G:\n    k: int\nclass F(G):\n    j: int", THERE),
        ("a.F", "import b\nclass F(b.Mixin):\n    j: int", ABSENT),
        ("a.F", "class F(F): ...", UNKNOWN),
        ("a.F.fit", "class F:\n    def fit(self, k): ...", THERE),
    ],
)
def test_a_keyword(callee, source, presence):
    tree = tree_of({"a/__init__.py": "from .inner import F", "a/inner.py": source})
    assert Subject("keyword", callee, "k", "a").sighted_in(tree).presence is presence


SETUP_PY = """
import os; os.system("exit 1")
base = ["numpy>=1", "six"]
setup(name="acme", install_requires=base + ["tqdm"] + read(), extras_require={"gui": ["wx"], "docs": ["sphinx"]})
"""
SETUP_CFG = "[options]\ninstall_requires =\n  numpy>=1\n[options.extras_require]\ngui = wx\n"
BUILT_UP = """
def extras():
    return more
more = {"checking": ["black"]}
more["gui"] = ["wx"]
more["all"] = more["gui"] + read(os.path.join(here, "needs/all.txt"), "utf-8")
base = ["six"]
base += read("needs/core.txt")
setup(install_requires=base, extras_require=extras())
"""
DYNAMIC = """
[tool.setuptools.dynamic]
dependencies = {file = ["needs/core.txt"]}
optional-dependencies.gui = {file = "needs/all.txt"}
"""
NAMED_LISTS = {"needs/core.txt": "tqdm", "needs/all.txt": "plotly"}
POETRY = """
[tool.poetry.dependencies]
python = "^3.10"
numpy = "^0.4.1"
wx = {version = "*", optional = true}
[tool.poetry.extras]
gui = ["wx"]
"""


@pytest.mark.parametrize(
    ("files", "needs"),
    [
        ({"setup.py": SETUP_PY, "requirements.txt": "black"}, ["numpy>=1", "six", "tqdm", "wx gui"]),
        ({"setup.py": BUILT_UP, **NAMED_LISTS}, ["six", "tqdm", "wx gui", "wx all", "plotly all"]),
        ({"pyproject.toml": DYNAMIC, **NAMED_LISTS}, ["tqdm", "plotly gui"]),
        (
            {"setup.py": "setup(extras_require={'device': ['a'], 'latest': ['b'], 'unit-tests': ['c']})"},
            ["a device", "b latest"],
        ),
        ({"setup.cfg": SETUP_CFG}, ["numpy>=1", "wx gui"]),
        ({"pyproject.toml": POETRY}, ["numpy<0.5,>=0.4.1", "wx gui"]),
        (
            {"requirements.txt": "\ufeffsix  # old\r\n-e .\r\n-r more/a.txt", "more/a.txt": "tqdm\n-r ../../b"},
            ["six", "tqdm"],
        ),
        ({"pyproject.toml": "[project", "setup.py": "a = a\nsetup(name=a)", "requirements.txt": "six"}, ["six"]),
        ({"pyproject.toml": "project = 3\n[tool]\npoetry = []"}, []),
    ],
)
def test_requirements(files, needs):
    assert [f"{need.requirement} {need.extra}".strip() for need in requirements_of(tree_of(files)).needs] == needs


@given(st.sampled_from(["pyproject.toml", "setup.cfg", "setup.py", "requirements.txt", "a/__init__.py"]), st.data())
def test_no_file_raises(path, data):
    pieces = st.sampled_from([*SETUP_PY.split(), *POETRY.split(), *SETUP_CFG.split(), "\n", "\0", "from", "*", "."])
    tree = tree_of({path: " ".join(data.draw(st.lists(pieces, max_size=12)))})
    assert all(need.path == path for need in requirements_of(tree).needs)
    assert Subject("import", "a", "absent", "a").sighted_in(tree).presence in (ABSENT, UNKNOWN)


def test_tags_that_are_releases():
    names = [
        "v.0.5",
        "networkx-2.0",
        "release-0.5.11",
        "r1.4",
        "v3rc1",
        "docs-9.0",
        "nightly-2024-01-07",
        "0.2.7-conda",
    ]
    tags = [Tag(name, "c", datetime.now(UTC)) for name in names]
    assert [one.name for one in releases_among(tags, (), ["networkx"], None)] == ["0.5", "0.5.11", "1.4", "2.0", "3rc1"]
    assert [one.name for one in releases_among(tags, ["docs-{version}"], [], None)] == ["9.0"]


@given(st.integers(0, 600), st.integers(0, 650))
def test_the_search_finds_the_first_in_five_rounds(count, first):
    rounds = []

    def test(tried):
        rounds.append(tried)
        return [position >= first for position in tried]

    assert nearest(range(count), test) == (first if first < count else None)
    assert len(rounds) <= 5


def test_a_pasted_call_and_its_imports():
    text = "import a.b as c\nfrom d import (e as f, g)\n---> 5 m = c.Net(size=(1, 2),\n 6     warm=True)"
    assert list(calls_in_text(text, "warm")) == ["c.Net"]
    assert imports_in_text(text) == {"c": "a.b", "f": "d.e", "g": "d.g"}


def test_a_mistyped_old_tag_is_not_the_latest_release():
    now = datetime.now(UTC)
    tags = [Tag("v0.03", "c", now - timedelta(days=900)), Tag("v0.0.35", "c", now)]
    assert [release.name for release in releases_among(tags, (), [], None)] == ["0.0.35"]


def test_each_built_in_library_is_described_whole():
    libraries = builtin_catalogue().libraries.values()
    classes = [name for library in libraries for name in library.classes]
    assert len(libraries) >= 80
    assert all(library.distribution and library.folder and library.tag for library in libraries)
    assert len(classes) == len(set(classes))
