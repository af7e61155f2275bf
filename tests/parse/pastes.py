"""Ways in which a traceback reaches an issue. Each takes the text that Python printed."""

import html
import json
import re
import textwrap


def crash(error, path="train.py"):
    return f'Traceback (most recent call last):\n  File "{path}", line 3, in main\n    run()\n{error}\n'


def prefixed(prefix):
    return lambda text: "\n".join(prefix.format(n=index % 10) + line for index, line in enumerate(text.splitlines()))


def cut_at(width):
    return lambda text: "\n".join(
        line[start : start + width] for line in text.splitlines() for start in range(0, len(line) or 1, width)
    )


def interleaved(text):
    return "\n".join(f"[rank{rank}]: {line}" for line in text.splitlines() for rank in (0, 1))


def rendered(text):
    """What is left after Markdown has been rendered and copied again."""
    return re.sub(r"</?\w+>|__|\*|(?m:^ +)", "", text)


# What happens between the program and the clipboard.
TERMINALS = {
    "plain": str,
    "colours": lambda text: "\n".join(f"\x1b[1;31m{line}\x1b[0m" for line in text.splitlines()),
    "colours without escapes": lambda text: "\n".join(f"[31m{line}[0m" for line in text.splitlines()),
    "colours in an old Windows console": lambda text: text.replace("Error", "Error←[0m"),
    "progress bar": lambda text: f" 41%|████      | 205/500 [01:12<01:43,  2.85it/s]{text}",
    "no header": lambda text: text.partition("\n")[2],
    "indentation lost": lambda text: re.sub(r"(?m)^ +", "", text),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "flattened": lambda text: " ".join(text.split()),
    "string literal": lambda text: json.dumps({"error": text}),
    "syslog": lambda text: text.replace("\n", "#012"),
    "wrapped at 80": cut_at(80),
    "ranks": interleaved,
    "Ray": prefixed("\x1b[36m(RayWorkerWrapper pid=4121, ip=10.0.0.2)\x1b[0m "),
    "vLLM": prefixed("(VllmWorker rank=1 pid=77) ERROR 03-11 08:15:0{n} [core.py:387] "),
    "Compose": prefixed("trainer-1  | "),
    "logging": prefixed("2025-03-11 08:15:02,11{n} - app.train - ERROR - "),
    "timestamps": prefixed("2025-03-11T08:15:02.12345678{n}Z "),
    "Kaggle": prefixed("41.{n}s\t10{n}\t"),
    "Slurm": prefixed("3: "),
    "an unlisted logger": prefixed("<job 812/step {n}> stderr> "),
}

# What happens between the clipboard and the issue.
PAGES = {
    "bare": str,
    "amid prose": lambda text: f"Hello, this is what I get:\n\n{text}\n\nAny idea? Thanks.",
    "amid Chinese": lambda text: f"运行训练脚本的时候报错了：\n{text}\n请问怎么解决？",
    "fenced": lambda text: f"```python\n{text}\n```",
    "glued fence": lambda text: f"I get ```{text}```",
    "one backtick": lambda text: f"`{text}`",
    "quoted": lambda text: textwrap.indent(text, "> "),
    "indented": lambda text: textwrap.indent(text, "    "),
    "details": lambda text: f"<details><summary>Log</summary>\n\n```\n{text}\n```\n</details>",
    "pre": lambda text: f"<pre><code>{html.escape(text)}</code></pre>",
    "issue form": lambda text: (
        f"### Version\n\n_No response_\n\n### Logs\n\n```shell\n{text}\n```\n\n- [ ] I can send a PR"
    ),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
}
