id: spawn-main-guard
title: The script starts processes without a main guard
reply: comment
match:
  - message: 'attempt has been made to start a new process|Attempt to start a new process before'
  - message: 'has finished its bootstrapping phase|forgotten to use the proper idiom'
  - message: 'freeze.?support\(\)\W{0,3}line can be omitted'
  - frame: 'spawn\.py in _?check_not_importing_main'
# Each child runs the whole script again, and may fail in other ways first.
overrides: [worker-exited, port-in-use]
cause: Unless it is forked, each new process imports the main script again. Code outside a main guard then runs in the child, and tries to start processes of its own.
fixes:
  - text: Move the code that starts the work into a function, and call it under `if __name__ == "__main__":`.
    presumes: python
    tried: '(added|tried|put|wrapped|already (have|has|use))\b[^.\n]{0,40}(if _*name|main guard)'
  - text: Check that no imported module starts workers at import time, for example by iterating over a DataLoader or creating a pool or an engine.
  - text: If the processes are a DataLoader's, `num_workers=0` avoids them.
    presumes: pytorch
    when: {context: 'data ?loader|num.?workers'}
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
sources:
  - 'cpython: Lib/multiprocessing/spawn.py'
  - 'pytorch: docs/source/notes/windows.rst'
examples:
  match:
    - |
      RuntimeError:
              An attempt has been made to start a new process before the
              current process has finished its bootstrapping phase.
    - 'RuntimeError: Attempt to start a new process before the current process has finished its bootstrapping phase.'
    - 'The "freeze_support()" line can be omitted if the program is not going to be frozen to produce an executable.'
  no_match:
    - 'RuntimeError: context has already been set'
    - 'AssertionError: daemonic processes are not allowed to have children'
