"""Compare the citations that the Action would make, from one search and a sample, with the App's from its index.

python -m benchmarks.searched EXPORT...

Each crash report has the earlier issues as its past. The search is the stand-in's: whole words, the newest 100.
Every thread counts as read, for both.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from tests.support.github.search import words_of
from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.github.paging import PAGE_SIZE
from tracetriage.issues.issue import Issue
from tracetriage.memory.citations import Citation
from tracetriage.memory.memory import Memory
from tracetriage.memory.searching import Sample, search_words
from tracetriage.offline.exported_past import ExportedPast, PastIssue, past_issue_from
from tracetriage.offline.exports.runner import Runner
from tracetriage.parse.report import Report


@dataclass(frozen=True)
class Row:
    issue: Issue
    report: Report
    kept: PastIssue
    words: frozenset[str]


class Found(ExportedPast):
    """What the Action would know. Like it, this can read the original of a duplicate."""

    def __init__(self, new: Row, found: Sequence[Row], newest: Sequence[Row], whole: ExportedPast) -> None:
        numbers = {row.kept.number for row in found}
        others = [row.kept for row in newest if row.kept.number not in numbers]
        super().__init__([*(row.kept for row in found), *others, new.kept])
        self._sample = Sample(range(newest[0].kept.number, new.kept.number + 1), [kept.traits for kept in others])
        self._whole = whole

    def frequencies(self, terms: Collection[str], numbers: range) -> dict[str, int]:
        return Counter(super().frequencies(terms, numbers)) + Counter(self._sample.unseen(terms, numbers))

    def citation(self, number: int, before: int) -> Citation | None:
        return self._whole.citation(number, before)


def row_of(issue: Issue) -> Row:
    report = builtin_classifier().read(issue.title, issue.body)
    text = "\n".join([issue.title, issue.body, *(comment.body for comment in issue.comments)])
    return Row(issue, report, past_issue_from(issue, [report]), words_of(text))


def cited(row: Row, past: ExportedPast) -> set[int]:
    as_opened = replace(row.issue, comments=())
    return {citation.number for citation in Memory(past).citations(as_opened, row.report)}


def compare(rows: Sequence[Row]) -> Counter[str]:
    whole = ExportedPast(row.kept for row in rows)
    counts: Counter[str] = Counter()
    for position, row in enumerate(rows):
        if not row.kept.traits.error:
            continue
        earlier = rows[:position]
        wanted = words_of(" ".join(search_words(row.report)))
        found = [other for other in earlier if wanted and wanted <= other.words][-PAGE_SIZE:]
        by_the_app = cited(row, whole)
        by_the_action = cited(row, Found(row, found, earlier[1 - PAGE_SIZE :], whole)) if found else set()
        counts["crash reports"] += 1
        counts["the App cites"] += bool(by_the_app)
        counts["the Action cites"] += bool(by_the_action)
        counts["both cite the same issues"] += bool(by_the_app) and by_the_app == by_the_action
        counts["only the Action cites"] += bool(by_the_action) and not by_the_app
    return counts


def main(exports: Sequence[str]) -> None:
    repositories = defaultdict(list)
    for export in exports:
        for issue in Runner(print).issues(export):
            repositories[issue.repo].append(issue)
    total: Counter[str] = Counter()
    for issues in repositories.values():
        total.update(compare([row_of(issue) for issue in sorted(issues, key=lambda issue: issue.number or 0)]))
    for name, count in total.items():
        print(f"{name:<26} {count:6,}")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
