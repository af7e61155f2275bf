version: 1

# That a maintainer could close an open issue now: a logistic regression over the cues in backlog/cues.py, fitted by
# benchmarks/backlog.py. The threshold is high because a wrong "can be closed" costs more than a missed one.
can_be_closed:
  threshold: 0.72
  bias: -0.92
  weights:
    bug-or-feature: -1.53
    details-requested: -1.11
    others-are-stuck: -0.56
    others-confirm: 0.74
    points-at-a-fault: -0.75
    projects-own: -0.58
    question: 0.09
    reply: 0.79
    reply-asks: -0.85
    reply-by-project: 0.06
    reply-is-stuck-too: -1.3
    reply-score: 1.97
    reporter-asks: -0.7
    reporter-came-back: -0.09
    reporter-confirms: 0.22
    reporter-cured-it: 0.24
    reporter-goes-on: -1.07
    reporter-objects: -0.4
    turns: -0.26
    work-done: 0.68
    work-promised: -1.21
    work-promised-last: -1.01
    work-unmerged: -0.55

# The chance that is shown where the thread states the fact: a merged fix, or the issue that this one duplicates.
# It is set and not fitted, since few labelled issues have either.
stated: 0.9
