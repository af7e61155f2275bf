id: event-loop-running
title: asyncio.run was called where an event loop already runs
reply: comment
tfidf: false
match:
  - message: 'asyncio\.run\(\) cannot be called from a running event loop|This event loop is already running'
    context: 'ipykernel|ipython-input|Cell In ?\[|jupyter|colab|notebook'
cause: A notebook already runs an event loop, and a second cannot be started inside it.
fixes:
  - text: In the cell, `await` the coroutine directly, or use the library's async method.
    presumes: python
  - text: >-
      If the call is inside a library, run `pip install nest_asyncio`, then `import nest_asyncio; nest_asyncio.apply()`
      in the first cell. It does not work on Python 3.14 or later.
    presumes: python
    when: {versions: {python: '<3.14'}}
    tried: 'nest.asyncio'
sources:
  - https://docs.python.org/3/library/asyncio-runner.html#asyncio.run
  - https://github.com/Chainlit/chainlit/issues/2952
examples:
  match:
    - |
      In a Jupyter notebook:
      RuntimeError: asyncio.run() cannot be called from a running event loop
  no_match:
    - 'RuntimeError: Event loop is closed'
