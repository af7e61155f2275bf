version: 1

# Logistic regressions. docs/accuracy.md says how they were fitted.

# That a reply solved its issue. The cues are in memory/replies.py.
answer:
  threshold: 0.45
  bias: -1.4
  weights:
    fix-landed: 1.24
    advice: 0.77
    cure-told: 0.81
    explanation: 0.45
    referral: 0.4
    particular: 0.44
    first-person: -0.36
    plea: -0.58
    hand-over: -0.64
    request-for-details: -1.0
    promise: -0.78
    own-trouble: -0.63
    next-problem: -0.3
    it-worked: 0.67
    it-failed: -0.54
    guess: -0.29
    doubt: -0.74
    stock-advice: -0.61
    change-link: 0.42
    install-command: 0.23
    pasted-error: -0.82
    remedies: 0.45
    code: 0.63
    questions: -1.53
    length: 0.31
    essay: -0.47
    by-insider: 0.36
    by-contributor: 0.22
    by-reporter: 0.02
    upvotes: 0.87
    then-worked: 0.34
    then-thanks: 0.62
    then-failed: -0.37
    rivals: -0.8
    earlier-answers: -0.73
    later-answers: -0.33
    after-plea: 0.04
    after-question: -0.63
    after-success: -0.34
    before-fix: -0.32

# That two crashes are the same problem. The signals are in memory/recall.py.
same_error:
  threshold: 0.8
  bias: -3.54
  weights:
    message: 3.59
    details: 1.93
    same-names: 0.76
    other-names: -2.05
    identifiers: 3.41
    same-statement: 0.71
    relayed: -1.81
    bare: -1.45
    weak-elsewhere: -1.64
    weak-other-details: -0.97
    weak-common: -0.39
    title: 0.96
    text: 2.11
    time-apart: -0.45

# The least TF-IDF cosine at which a post that is no crash gets a related issue.
related: 0.4
