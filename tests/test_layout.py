"""The folders show the way."""

import ast
from pathlib import Path

import tracetriage

PACKAGE = Path(tracetriage.__file__).parent


def test_each_folder_names_its_files():
    unnamed = []
    for guide in PACKAGE.rglob("__init__.py"):
        text = ast.get_docstring(ast.parse(guide.read_text("utf-8")))
        modules = guide.parent.glob("[!_]*.py")
        unnamed += [path for path in modules if f"`{path.stem}`" not in text and f"`{path.stem}." not in text]
    assert [str(path.relative_to(PACKAGE)) for path in unnamed] == []
