"""Word and list the steps of a fix, with commands that reach the Python which failed, such as a portable build's."""

import re
from collections.abc import Sequence

from tracetriage.config.signature import Fix
from tracetriage.parse.environment import Environment

_COMMAND = re.compile(
    r"""
    (?: (?<=`) | ^ ) [ ]{0,8}                                                    # In a code span or a code block:
    (?: (?P<pip> (?:python3?[ ]-m[ ])? pip3?[ ] ) (?=(?:un)?install[ ]|list|show[ ])  # pip,
      | python3?[ ] (?=-[mc][ ])                                                 # or Python itself.
    )
    """,
    re.MULTILINE | re.VERBOSE,
)
_WHERE_TO_RUN = {
    "portable": "Use the build's own Python, from the folder that it was unpacked to.",
    "notebook": "Restart the kernel afterwards.",
    "docker": "Do this inside the container, and in the Dockerfile to keep it.",
    "conda": "Activate the program's conda environment first.",
    "venv": "Activate the program's virtual environment first.",
}


def worded_for(fixes: Sequence[Fix], seen: Environment) -> tuple[Fix, ...]:
    """The fixes with commands for this installation. The first with `pip` says where to run it."""
    where = _WHERE_TO_RUN.get(seen.installation or "")
    first_with_pip = next(filter(_runs_pip, fixes), None)
    worded = []
    for fix in fixes:
        text = fix.text
        says_so_itself = seen.installation == "notebook" and "restart" in text.lower()
        if where and fix is first_with_pip and not says_so_itself:
            gap = "\n\n" if text.endswith("```") else " "
            text += gap + where
        worded.append(fix.model_copy(update={"text": _with_commands_for(seen, text)}))
    return tuple(worded)


def listed(fixes: Sequence[Fix]) -> str:
    texts = [f"{fix.text} **Risk:** {fix.risk}" if fix.risk else fix.text for fix in fixes]
    if len(texts) == 1:
        return texts[0]
    return "\n".join(f"{number}. " + text.replace("\n", "\n   ") for number, text in enumerate(texts, 1))


def _runs_pip(fix: Fix) -> bool:
    return any(command["pip"] for command in _COMMAND.finditer(fix.text))


def _with_commands_for(seen: Environment, text: str) -> str:
    if seen.installation == "uv":
        pip = "uv pip"
        python = "uv run python"
    elif seen.installation == "notebook":
        pip = "%pip"
        python = "!python"
    elif seen.python_folder:
        python = f".\\{seen.python_folder}\\python.exe"
        pip = f"{python} -m pip"
    else:
        return text
    text = _COMMAND.sub(lambda command: f"{pip if command['pip'] else python} ", text)
    return text.replace("uv pip uninstall -y ", "uv pip uninstall ")
