"""`tracetriage train`, `tracetriage evaluate` and `tracetriage labels evaluate`"""

from collections import defaultdict
from typing import Annotated

import typer

from tracetriage.cli.context import running
from tracetriage.cli.options import AsJson, ConfigFile, Export
from tracetriage.cli.output import out, plain, print_json, say, table
from tracetriage.config.catalogue import Thresholds
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.diagnose.tfidf import ALTERNATIVES, FEATURES, NONE
from tracetriage.errors import InputError
from tracetriage.memory.label_model import SURE, Figures
from tracetriage.offline.tuning import scoring
from tracetriage.offline.tuning.evaluate import Evaluation, evaluate_files
from tracetriage.offline.tuning.scoring import Tally
from tracetriage.respond.label_lessons import example_for, figures_for


def train(
    config: ConfigFile = None,
    compare: Annotated[bool, typer.Option("--compare", help="Try other features too.")] = False,
) -> None:
    """Cross-validate the TF-IDF model, and print its figures."""
    classifier = rulebook_at(config).classifier
    texts = classifier.training_texts()
    ordinary = sum(answer == NONE for answer, _ in texts)
    say(f"{len(texts):,} texts, of which {ordinary:,} are ordinary errors; {scoring.FOLDS}-fold cross-validation.")
    figures = table("Features", "Thresholds", "Similarity", "Margin", "Precision", "Recall", numbers_from=2)

    def add_row(name: str, kind: str, thresholds: Thresholds, trials: list[scoring.HeldOutGuess]) -> None:
        shares = _shares(scoring.tally_at(thresholds, trials))
        figures.add_row(name, kind, f"{thresholds.similarity:.2f}", f"{thresholds.margin:.2f}", *shares)

    tried = [FEATURES, *ALTERNATIVES] if compare else [FEATURES]
    for features in tried:
        trials = scoring.cross_validate(texts, features)
        if features is FEATURES:
            add_row(features.name, "in use", classifier.catalogue.thresholds, trials)
        add_row(features.name, "best", scoring.best_thresholds(trials), trials)
    out.print(figures)
    say(f"The best thresholds give the most recall at {scoring.WANTED_PRECISION:.0%} precision.")


def evaluate(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Exports whose rows have `expect`.")],
    config: ConfigFile = None,
) -> None:
    """Give each signature's precision and recall on a labelled export."""
    rulebook = rulebook_at(config)
    with running() as runner:
        evaluation = evaluate_files(files, rulebook, runner)
        if not evaluation.issues:
            raise InputError("there are no labelled rows to score")
        _show(evaluation, runner.problems)


def _show(evaluation: Evaluation, bad_rows: int) -> None:
    figures = table("Signature", "Named", "Expected", "Precision", "Recall", numbers_from=1)
    totals = {"Patterns alone": evaluation.patterns, "TF-IDF alone": evaluation.model, "Both": evaluation.both}
    for name, tally in sorted(evaluation.both.by_signature.items()):
        figures.add_row(plain(name), str(tally.named), str(tally.due), *_shares(tally))
    for name, card in totals.items():
        figures.add_row(name, str(card.total.named), str(card.total.due), *_shares(card.total), style="bold")
    out.print(figures)
    say(f"{evaluation.issues:,} issues" + (f"; {bad_rows:,} rows could not be read." if bad_rows else "."))


def evaluate_labels(export: Export, as_json: AsJson = False, config: ConfigFile = None) -> None:
    """Give each label's precision and recall on the newer issues, and say whether the bot would use it."""
    rulebook = rulebook_at(config)
    with running(export) as runner:
        examples_by_repo = defaultdict(list)
        for issue, example in runner.map(example_for, runner.issues(export)):
            if example:
                examples_by_repo[issue.repo.lower()].append(example)
        if not examples_by_repo:
            raise InputError(f"{export}: no issue has labels")
        for repo, examples in examples_by_repo.items():
            figures = figures_for(examples, rulebook.config)
            if as_json:
                for label in figures:
                    print_json({"repo": repo or None, **label.as_json()})
            else:
                _show_labels(repo or export, figures)


def _show_labels(repo: str, figures: list[Figures]) -> None:
    rows = table("Label", "Used", "Issues", "Precision", "Recall", numbers_from=2)
    for label in figures:
        rows.add_row(plain(label.label), label.use, f"{label.examples:,}", *_shares(label))
    out.print(rows)
    used = sum(label.is_used for label in figures)
    say(f"{repo}: {used} of {len(figures)} would be used.")
    say(f"The figures are of newer issues, learned from older ones. A guess needs a chance of {SURE:.0%} or more.")


def _shares(tally: Tally | Figures) -> list[str]:
    return ["-" if share is None else f"{share:.1%}" for share in (tally.precision, tally.recall)]
