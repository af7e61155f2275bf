"""How a diagnosis and a plan look in the terminal."""

from __future__ import annotations

from rich.panel import Panel
from rich.table import Table

from tracetriage.cli.output import out, plain, say
from tracetriage.diagnose.explanation import Explanation
from tracetriage.diagnose.thread import Diagnosis
from tracetriage.issues.marker import visible_part
from tracetriage.offline.classify import Classified
from tracetriage.parse.environment import Environment
from tracetriage.parse.values import Traceback
from tracetriage.respond.answer import Answer
from tracetriage.respond.plan import EditComment, PostComment, PostHint
from tracetriage.respond.planning import Outcome

_WIDEST = 100
_LONGEST_LINE = 300
_LEAD_IN = 100  # Of the evidence, before what matched.


def show_classified(result: Classified) -> None:
    answer = result.answer
    facts = _facts(result.diagnosis)
    if answer.labels:
        facts.add_row("Label", plain(", ".join(label.name for label in answer.labels)))
    learned = [guess.label for guess in result.guesses or () if guess.is_sure]
    if learned:
        facts.add_row("Learned", plain(", ".join(learned)))
    if answer.label and not answer.comment:
        facts.add_row("Comment", plain(f"none: {answer.reason}"))
    out.print(facts)
    if answer.comment:
        show_comment(answer.comment)


def show_preview(outcome: Outcome) -> None:
    with out:  # One write, so that log lines do not cut in.
        say(f"\n{outcome.issue}: {outcome.issue.title}", "bold")
        out.print(_facts(outcome.diagnosis))
        for write in outcome.plan.writes:
            if isinstance(write, PostComment | EditComment | PostHint):
                show_comment(write.body)
        say(f"{'Would' if outcome.plan.writes else 'Would write nothing:'} {outcome.plan}", "green")


def show_comment(body: str) -> None:
    from rich.markdown import Markdown  # It is slow to import.

    rendered = Markdown(plain(visible_part(body)).plain, code_theme="ansi_dark", hyperlinks=False)
    out.print(Panel(rendered, title="Comment", title_align="left", width=min(out.width, _WIDEST)))


def show_explanation(explanation: Explanation, answer: Answer) -> None:
    say(f"Tracebacks ({len(explanation.tracebacks)})", "bold")
    for traceback in explanation.tracebacks:
        _show_traceback(traceback, is_the_cause=traceback is explanation.error)
    if explanation.native_form and explanation.error:
        _show_part(f"Native error ({explanation.native_form})", f"[root cause] {explanation.error.message}")
    if explanation.attachments:
        _show_part("Attachments", *explanation.attachments)
    _show_part("Environment", _described(explanation.environment))
    evidence = explanation.evidence
    if evidence:
        _show_part(f"Evidence ({evidence.place})", evidence.before[-_LEAD_IN:] + evidence.matched + evidence.after)
    runners_up = [f"{runner_up.id}: {runner_up.reason}" for runner_up in explanation.runners_up]
    _show_part("Runners-up", *(runners_up or ["none"]))
    _show_part("Decision", f"{'Comment' if answer.comment else 'No comment'}: {answer.reason}")
    say("")


def _show_part(heading: str, *lines: str) -> None:
    say(heading, "bold")
    for line in lines:
        say(f"  {line[:_LONGEST_LINE]}")


def _show_traceback(traceback: Traceback, is_the_cause: bool) -> None:
    notes = {"root cause": is_the_cause, "chained": traceback.cause, "ignored": traceback.ignored}
    tags = "".join(f"[{note}] " for note, applies in notes.items() if applies)
    say(f"  {tags}{traceback.headline[:_LONGEST_LINE] or '(cut off before the exception)'}")
    for frame in traceback.frames:
        say(f"      {frame.path}:{frame.line or '?'} {frame.function}", "dim")


def _described(environment: Environment) -> str:
    facts = {
        "os": environment.os,
        "accelerator": environment.accelerator,
        "gpu": environment.gpu,
        "container": environment.container,
        **environment.versions,
    }
    return ", ".join(f"{name} {fact}" for name, fact in facts.items() if fact is not None) or "unknown"


def _facts(diagnosis: Diagnosis) -> Table:
    root = diagnosis.report.error
    finding = diagnosis.verdict.finding
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="bold")
    facts.add_column(overflow="fold")
    facts.add_row("Root cause", plain(root.headline[:_LONGEST_LINE] if root else "no error found"))
    if diagnosis.read_from:
        facts.add_row("Read from", f"a {diagnosis.read_from.kind}")
    facts.add_row("Verdict", plain(f"{finding.signature.id if finding else 'none'}: {diagnosis.verdict.reason}"))
    return facts
