id: dependency-conflict
title: The requested package versions contradict each other
reply: label
tfidf: false
match:
  - message: 'ResolutionImpossible|because these package versions have conflicting dependencies|No solution found when resolving'
  - type: 'ResolutionImpossible|UnsatisfiableError|LibMambaUnsatisfiableError|SolverProblemError'
cause: Two of the requirements ask for versions of a package that cannot be installed together.
fixes:
  - text: Install into a new, empty environment, and add nothing to the project's own requirements at first.
    presumes: python
    tried: '(new|fresh|clean) (conda |virtual )?(env|venv)'
  - text: >-
      The installer's output names the pins that disagree. Keep the strictest package, such as vllm, and remove the
      other pin so that it chooses the version.
sources:
  - 'pip: src/pip/_internal/resolution/resolvelib/factory.py'
examples:
  match:
    - 'ERROR: Cannot install torch==2.1.1 and vllm==0.5.4 because these package versions have conflicting dependencies.'
    - '× No solution found when resolving dependencies:'
  no_match:
    - "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed. This behaviour is the source of the following dependency conflicts."
