"""Measure citations and `tracetriage similar` on real trackers.

python benchmarks/similar.py coverage EXPORT...          the share of crash reports that get a citation
python benchmarks/similar.py sample SEED EXPORT...       60 random citations, to be judged
python benchmarks/similar.py related SEED EXPORT...      60 random related issues, to be judged
python benchmarks/similar.py questions SEED EXPORT...    60 posts that a remembered reply would answer, likewise
python benchmarks/similar.py links LINKS EXPORT...       how often a known original is in the top three
python benchmarks/similar.py more-links LINKS EXPORT...  further links, taken from comments, as LINKS
python benchmarks/similar.py scale EXPORT...             `similar` among 3,000 and 30,000 issues
python benchmarks/similar.py index EXPORT...             the App's look-up in SQLite among as many
python benchmarks/similar.py answers THREADS             how often the reply that is picked is a fair one
python benchmarks/similar.py fit-answers THREADS         `answer` of model/weights.yaml
python benchmarks/similar.py fit-pairs PAIRS EXPORT...   `same_error` of the same file

LINKS, THREADS and PAIRS are JSON Lines. LINKS has `repo`, `number` and `original`. THREADS has issues with their
comments, `answer` (a comment's position, or null) and `accept` (other fair ones). PAIRS has `repo`, `number`, `earlier`
and `same`.
"""

import gzip
import json
import random
import re
import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import yaml
from scipy import optimize, special  # type: ignore[import-untyped]
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from tracetriage.config.catalogue import Logistic, fitted_weights
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.github.local import LocalTracker
from tracetriage.issues.issue import Issue, Repository
from tracetriage.issues.records import issue_from
from tracetriage.live.indexed_past import IndexedPast
from tracetriage.memory.questions import as_question, same_questions
from tracetriage.memory.recall import related, resemblances, same_errors, signals_for
from tracetriage.memory.replies import cues_of
from tracetriage.memory.traits import OPENING_CHARACTERS
from tracetriage.offline.exported_past import ExportedPast, PastIssue, Pasts, past_issue_from, read_past_issues
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.similar import SimilarFinder, find_similar
from tracetriage.store.database import open_database
from tracetriage.store.index import IndexRow
from tracetriage.store.repositories import Repositories

SAMPLE = 60
SIZES = (3_000, 30_000)
LOOK_UPS = 500
POINTS_BACK = re.compile(
    r"(?:duplicated?|dupe?|same (?:issue |problem |error )?as|identical to)(?: of| with| to| issue)?:? "
    r"(?:#|https://github\.com/[\w.-]+/(?P<project>[\w.-]+)/issues/)(?P<number>\d+)",
    re.IGNORECASE,
)


def issues_in(exports: Sequence[str]) -> Iterator[Issue]:
    return chain.from_iterable(map(Runner(print).issues, exports))


def entries_of(issues: Iterator[Issue]) -> list[PastIssue]:
    return read_past_issues(issues, Runner(print))


def read_lines(path: str) -> list[dict[str, Any]]:
    with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def coverage(*exports: str) -> None:
    totals = []
    for export in exports:
        results = [result for result in find_similar(entries_of(issues_in([export]))) if result.issue.gist.error]
        totals.append((sum(any(match.is_cited for match in result.lookalikes) for result in results), len(results)))
    totals.append((sum(cited for cited, _ in totals), sum(crashes for _, crashes in totals)))
    for name, (cited, crashes) in zip([*exports, "all"], totals, strict=True):
        print(f"{Path(name).name}: {cited} of {crashes:,} crash reports get a citation ({cited / max(crashes, 1):.1%})")


def sample(seed: str, *exports: str) -> None:
    results = find_similar(entries_of(issues_in(exports)))
    citations = [(result.issue, match.issue) for result in results for match in result.lookalikes if match.is_cited]
    show_sample(seed, citations, exports)


def related_sample(seed: str, *exports: str) -> None:
    entries = entries_of(issues_in(exports))
    pasts, by_number = Pasts(entries), {(entry.repo, entry.number): entry for entry in entries}
    posts = [entry for entry in entries if not entry.gist.error]
    found = [(entry, list(related(entry.traits, past))) for entry in posts if (past := pasts.of(entry.repo))]
    pairs = [(entry, by_number[entry.repo, numbers[0]]) for entry, numbers in found if numbers]
    print(f"{len(pairs) / len(posts):.1%} of {len(posts):,} posts that are no crash get a related issue")
    show_sample(seed, pairs, exports)


def questions(seed: str, *exports: str) -> None:
    """As if every earlier post that is no crash had a remembered reply."""
    entries = entries_of(issues_in(exports))
    pasts, posts = Pasts(entries), {(one.repo, one.number): one for one in entries if not one.gist.error}
    asked = {key: as_question(post.traits, post.gist.title) for key, post in posts.items()}
    pairs = []
    for (repo, number), question in asked.items():
        if past := pasts.of(repo):
            alike = [asked[repo, other] for other in resemblances(question, past) if (repo, other) in asked]
            pairs += [(posts[repo, number], posts[repo, same]) for same in same_questions(question, alike, past)[:1]]
    show_sample(seed, pairs, exports)


def show_sample(seed: str, citations: list[tuple[PastIssue, PastIssue]], exports: Sequence[str]) -> None:
    citations.sort(key=lambda pair: (pair[0].repo, pair[0].number, pair[1].number))
    drawn = random.Random(int(seed)).sample(citations, min(SAMPLE, len(citations)))
    wanted = {(entry.repo, entry.number) for pair in drawn for entry in pair}
    issues = {(issue.repo, issue.number): issue for issue in issues_in(exports) if (issue.repo, issue.number) in wanted}
    print(f"{len(drawn)} of {len(citations):,} citations")
    for place, pair in enumerate(drawn, 1):
        print(f"\n{place}. {pair[0].repo}")
        for issue in (issues[entry.repo, entry.number] for entry in pair):
            print(f"  #{issue.number} {issue.title[:100]!r}")
            if error := rulebook_from().classifier.read(issue.title, issue.body).error:
                frames = " < ".join(f"{Path(frame.path).name}:{frame.function}" for frame in error.frames[:-5:-1])
                print(f"    {error.headline[:200]!r}\n    {frames!r}")


def links(path: str, *exports: str) -> None:
    known = read_lines(path)
    repos = {link["repo"] for link in known}
    entries = entries_of(issue for issue in issues_in(exports) if issue.repo in repos)
    ranked = {
        (result.issue.repo, result.issue.number): [match.issue.number for match in result.lookalikes]
        for result in find_similar(entries, {link["number"] for link in known})
    }
    for top in (1, 3, 5):
        found = sum(link["original"] in ranked.get((link["repo"], link["number"]), [])[:top] for link in known)
        print(f"the original is in the top {top} for {found} of {len(known)} links")


def more_links(path: str, *exports: str) -> None:
    linked = {(link["repo"], link["number"]) for link in read_lines(path)}
    present = {(issue.repo, issue.number) for issue in issues_in(exports)}
    for issue in issues_in(exports):
        earlier = (number for number in pointed_to(issue) if number < (issue.number or 0))
        original = next((number for number in earlier if (issue.repo, number) in present), None)
        if original is not None and (issue.repo, issue.number) not in linked:
            print(json.dumps({"repo": issue.repo, "number": issue.number, "original": original}))


def pointed_to(issue: Issue) -> Iterator[int]:
    project = issue.repo.rpartition("/")[2].lower()  # Without the owner, which a move changes.
    for comment in issue.comments:
        if (found := POINTS_BACK.search(comment.body)) and (found["project"] or project).lower() == project:
            yield int(found["number"])


def one_repository(exports: Sequence[str]) -> Iterator[list[PastIssue]]:
    """For each size, the exports' issues shuffled and numbered anew, and used again if there are too few."""
    if not (distinct := entries_of(issues_in(exports))):
        sys.exit("the exports hold no issues")
    random.Random(0).shuffle(distinct)
    for size in SIZES:
        numbered = enumerate(islice(cycle(distinct), size), 1)
        yield [replace(entry, number=number, traits=replace(entry.traits, number=number)) for number, entry in numbered]


def scale(*exports: str) -> None:
    look_ups = []
    for size, entries in zip(SIZES, one_repository(exports), strict=True):
        began = time.process_time()
        finder = SimilarFinder(ExportedPast(entries))
        built = time.process_time()
        for entry in entries[-LOOK_UPS:]:
            finder.look_up(entry.number)
        look_ups.append((time.process_time() - built) / LOOK_UPS)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"{size:,} issues: index {built - began:.1f} s, look-up {look_ups[-1] * 1e3:.2f} ms, peak {peak:.0f} MB")
    print(f"a look-up takes {look_ups[-1] / look_ups[0]:.1f} times as long")


def index(*exports: str) -> None:
    for entries in one_repository(exports):
        with TemporaryDirectory() as folder:
            engine = open_database(f"sqlite:///{folder}/index.db")
            stored = Repositories(engine, "").open(Repository("acme/kite")).index
            for start in range(0, len(entries), 100):
                stored.replace(list(map(index_row, entries[start : start + 100])))
            seconds = []
            for entry in [entry for entry in entries if entry.traits.error][-100:]:
                began = time.process_time()
                same_errors(entry.traits, IndexedPast(stored, LocalTracker()))
                seconds.append(time.process_time() - began)
            engine.dispose()
            size = sum(path.stat().st_size for path in Path(folder).iterdir()) / 1e6
        times = f"median {median(seconds) * 1e3:.0f} ms, slowest {max(seconds) * 1e3:.0f} ms"
        print(f"{len(entries):,} issues: look-up {times}, {size:.0f} MB")


def index_row(entry: PastIssue) -> IndexRow:
    gist, traits = entry.gist, entry.traits
    opening = gist.prose[:OPENING_CHARACTERS]
    return IndexRow(entry.number, gist.title, opening, (), traits.as_json(), entry.citation.has_reply, traits.terms)


def answers(path: str) -> None:
    threads = [
        (past_issue_from(issue_from({"number": 1} | one)).answer, {one["answer"], *one["accept"]})
        for one in read_lines(path)
    ]
    picked = [pick in fair for pick, fair in threads if pick is not None]
    solved = [pick in fair for pick, fair in threads if None not in fair]
    print(f"precision: {sum(picked)} of {len(picked)}, recall: {sum(solved)} of {len(solved)}")


def fit_answers(path: str) -> None:
    examples = [
        (cues, 1 if position == thread["answer"] else 0.8 if position in thread["accept"] else 0)
        for thread in read_lines(path)
        for position, cues in enumerate(cues_of(issue_from(thread)))
        if cues
    ]
    print_fit(fitted_weights().answer, examples, stiffness=10)


def fit_pairs(path: str, *exports: str) -> None:
    pairs = [pair for pair in read_lines(path) if pair["same"] is not None]
    repos = {pair["repo"] for pair in pairs}
    entries = entries_of(issue for issue in issues_in(exports) if issue.repo in repos)
    pasts = {repo: ExportedPast(entry for entry in entries if entry.repo == repo) for repo in repos}
    traits = {(entry.repo, entry.number): entry.traits for entry in entries}
    found = ((signals_for(traits[pair["repo"], pair["number"]], pasts[pair["repo"]]), pair) for pair in pairs)
    examples = [(signals[pair["earlier"]], pair) for signals, pair in found if pair["earlier"] in signals]
    names = list(examples[0][0])
    values = np.array([[signals[name] for name in names] for signals, _ in examples], float)
    same, groups = (np.array([pair[field] for _, pair in examples]) for field in ("same", "repo"))

    model = LogisticRegression(C=2, max_iter=1_000).fit(values, same)
    weights = dict(zip(names, model.coef_[0].round(2).tolist(), strict=True))
    print(yaml.dump({"bias": model.intercept_.round(2).item(), "weights": weights}, sort_keys=False))
    chances = cross_val_predict(model, values, same, groups=groups, cv=LeaveOneGroupOut(), method="predict_proba")[:, 1]
    cited = same[chances >= fitted_weights().same_error.threshold]
    due = sum(pair["same"] for pair in pairs)
    print(f"# Cross-validated by repository: {cited.sum()} of {len(cited)} cited rightly, of {due} that are the same")


def print_fit(model: Logistic, examples: list[tuple[dict[str, float], float]], stiffness: float) -> None:
    """Examples are few, so the penalty pulls towards the present weights, and not towards zero."""
    cues = np.array([[1, *(each[name] for name in model.weights)] for each, _ in examples], float)
    wanted, start = np.array([label for _, label in examples], float), np.array([model.bias, *model.weights.values()])

    def loss(weights: Any) -> tuple[float, Any]:
        odds, drift = cues @ weights, np.r_[0, (weights - start)[1:]]
        cost = np.sum(np.logaddexp(0, odds) - wanted * odds) + stiffness * drift @ drift / 2
        return cost, cues.T @ (special.expit(odds) - wanted) + stiffness * drift

    bias, *weights = optimize.minimize(loss, start, jac=True).x.round(2).tolist()
    print(yaml.dump({"bias": bias, "weights": dict(zip(model.weights, weights, strict=True))}, sort_keys=False))


COMMANDS: dict[str, Callable[..., None]] = {
    "coverage": coverage,
    "sample": sample,
    "related": related_sample,
    "questions": questions,
    "links": links,
    "more-links": more_links,
    "scale": scale,
    "index": index,
    "answers": answers,
    "fit-answers": fit_answers,
    "fit-pairs": fit_pairs,
}

if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    COMMANDS[sys.argv[1]](*sys.argv[2:])
