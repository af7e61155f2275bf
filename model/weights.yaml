version: 1

# Logistic regressions. docs/memory.md says how they were fitted.

# That a reply solved its issue. The cues are in memory/replies.py.
answer:
  threshold: 0.7
  bias: -0.63
  weights:
    fix-landed: 1.43
    advice: 0.59
    cure-told: 0.78
    explanation: 0.49
    referral: 0.37
    particular: 0.47
    first-person: -0.45
    plea: -0.63
    hand-over: -0.6
    request-for-details: -0.72
    promise: -0.7
    own-trouble: -0.78
    next-problem: -0.47
    it-worked: 0.56
    it-failed: -0.56
    change-link: 0.6
    install-command: 0.67
    pasted-error: -0.77
    remedies: 0.56
    code: 0.28
    questions: -1.51
    length: 0.48
    essay: -0.67
    by-insider: 0.55
    by-reporter: 0.0
    upvotes: 0.8
    then-worked: 0.18
    then-thanks: 0.64
    then-failed: -0.3
    rivals: -0.87
    earlier-answers: -0.54
    later-answers: -0.3
    after-plea: 0.4
    after-success: -0.35
    before-fix: -0.43

# That two crashes are the same problem. The signals are in memory/recall.py.
same_error:
  threshold: 0.78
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
