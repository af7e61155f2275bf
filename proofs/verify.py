"""Check that the bot recognises real failures, and that its advice cures them.

The scripts in this folder are named after signatures. Each provokes that failure in the real library, and with
`--fixed` it follows the advice quoted in its `ADVICE`. A script whose precondition is missing prints why and exits
with status 77: it is reported as not run, and does not count.
"""

import argparse
import ast
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.respond.advice import advice_for

FEWEST_PROVED = 25
NOT_RUN = 77
TIME_LIMIT = 300  # Seconds for one run of one script.


class NotRunError(Exception):
    """This machine lacks something that the script needs."""


class ProofError(Exception):
    def __init__(self, problem: str, output: str = "") -> None:
        super().__init__("\n".join([problem, *(f"    | {line}" for line in output.splitlines()[-15:])]))


def find_scripts() -> dict[str, Path]:
    scripts = (path for path in sorted(Path(__file__).parent.glob("*.py")) if not path.stem.startswith("verify"))
    return {path.stem.replace("_", "-"): path for path in scripts}


def advice_in(script: Path) -> str:
    for statement in ast.parse(script.read_bytes()).body:
        match statement:
            case ast.Assign(targets=[ast.Name(id="ADVICE")], value=ast.Constant(value=str(advice))) if advice.strip():
                return advice
    raise ProofError("the script has no ADVICE")


def run(python: Path, script: Path, *arguments: str) -> tuple[int, str]:
    """The exit status and output of a run in an empty folder, away from the user's caches, tokens and proxies."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        # The script's own name would show in its traceback, and give the classifier a hint.
        copy = shutil.copy(script, Path(folder, "main.py"))
        environment = {"PATH": os.environ.get("PATH", os.defpath), "HOME": folder, "TMPDIR": folder}
        process = subprocess.Popen(
            [python, "-u", copy, *arguments],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            status = process.wait(TIME_LIMIT)
        except subprocess.TimeoutExpired:
            raise ProofError(f"still running after {TIME_LIMIT} s") from None
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # Workers can outlive a crash.
            process.wait()
        log.seek(0)
        output = log.read().decode(errors="replace")
    if status == NOT_RUN:
        raise NotRunError(output.strip().rpartition("\n")[2])
    return status, output


def prove(python: Path, signature_id: str, script: Path) -> str:
    """The error that was provoked, recognised and cured."""
    advice = advice_in(script)
    status, output = run(python, script)
    if status == 0:
        raise ProofError("it did not fail", output)

    diagnosis = classify(Issue("", output), rulebook_from()).diagnosis
    finding = diagnosis.verdict.finding
    if not finding:
        raise ProofError(f"not recognised: {diagnosis.verdict.reason}", output)
    if (finding.signature.id, finding.source) != (signature_id, "signature"):
        raise ProofError(f"recognised as {finding.signature.id}, by {finding.source}", output)
    if not any(advice in fix.text for fix in advice_for(finding, diagnosis.report).fixes):
        raise ProofError(f"no fix offered for this output says {advice!r}", output)

    status, output = run(python, script, "--fixed")
    if status != 0:
        raise ProofError(f"with the fix, it exits with status {status}", output)
    return " ".join(finding.evidence.split())[:80]


def main() -> int:
    scripts = find_scripts()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="an interpreter that has proofs/requirements.txt installed")
    parser.add_argument("ids", nargs="*", help="signatures to prove, every one of which must be (default: all)")
    options = parser.parse_args()
    if not (python := shutil.which(options.python)):
        parser.error(f"{options.python} is not an executable")
    if unknown := sorted(set(options.ids) - set(scripts)):
        parser.error(f"no proof for {', '.join(unknown)}")

    chosen = list(dict.fromkeys(options.ids or scripts))
    outcomes, start = [], time.monotonic()
    for signature_id in chosen:
        try:
            outcome, detail = "proved", prove(Path(python).absolute(), signature_id, scripts[signature_id])
        except NotRunError as error:
            outcome, detail = "not run", str(error)
        except ProofError as error:
            outcome, detail = "FAILED", str(error)
        outcomes.append(outcome)
        print(f"{outcome:8} {signature_id:24} {detail}", flush=True)

    proved, failed, not_run = map(outcomes.count, ("proved", "FAILED", "not run"))
    needed = len(chosen) if options.ids else FEWEST_PROVED
    print(f"{proved} proved ({needed} needed), {failed} failed, {not_run} not run, in {time.monotonic() - start:.0f} s")
    return 1 if failed or proved < needed else 0


if __name__ == "__main__":
    sys.exit(main())
