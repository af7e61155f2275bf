"""What the cells of a Jupyter notebook printed and raised."""

import json
from typing import Any

from tracetriage.issues.records import items_of
from tracetriage.text.encoding import ERRORS


def notebook_output(data: bytes) -> str | None:
    """None if the file is no notebook, or a broken one."""
    try:
        notebook = json.loads(data.decode("utf-8-sig", ERRORS), strict=False)  # The format allows no other encoding.
    except (ValueError, RecursionError):
        return None
    return output_of(notebook) if is_notebook(notebook) else None


def is_notebook(value: Any) -> bool:
    return isinstance(value, dict) and "nbformat" in value and isinstance(value.get("cells"), list)


def output_of(notebook: dict[str, Any]) -> str:
    cells = (cell for cell in notebook["cells"] if isinstance(cell, dict))
    outputs = (output for cell in cells for output in items_of(cell.get("outputs")) if isinstance(output, dict))
    return "\n".join(text.rstrip("\n") for text in map(_printed, outputs) if text)


def _printed(output: dict[str, Any]) -> str:
    if output.get("output_type") == "error":
        # Colab leaves the message out of the traceback's last line.
        name = str(output.get("ename") or "")
        message = str(output.get("evalue") or "")
        traceback = "\n".join(map(str, items_of(output.get("traceback"))))
        return traceback if traceback and message in traceback else f"{traceback}\n{name}: {message}"
    data = output.get("data")
    text = data.get("text/plain") if isinstance(data, dict) else output.get("text")
    return text if isinstance(text, str) else "".join(map(str, items_of(text)))
