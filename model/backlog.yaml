version: 1

# That a maintainer could close an open issue now: a logistic regression over the cues in backlog/cues.py, fitted by
# benchmarks/backlog.py. The threshold is high because a wrong "can be closed" costs more than a missed one.
can_be_closed:
  threshold: 0.7
  bias: -1.06
  weights:
    bug-or-feature: -1.55
    details-requested: -0.95
    others-are-stuck: -0.69
    others-confirm: 0.77
    points-at-a-fault: -0.69
    projects-own: -0.68
    question: 0.3
    reply: 1.21
    reply-asks: -0.88
    reply-is-stuck-too: -1.39
    reply-score: 2.0
    reporter-asks: -1.09
    reporter-confirms: 0.5
    reporter-cured-it: 0.18
    reporter-goes-on: -0.88
    reporter-objects: -0.43
    turns: -0.28
    work-done: 0.4
    work-promised: -1.02
    work-promised-last: -1.12
    work-unmerged: -0.36

# The chance that is shown where the thread states the fact: a merged fix, or the issue that this one duplicates.
# It is set and not fitted, since few labelled issues have either.
stated: 0.9
