id: python-too-old
title: The code needs a newer Python
reply: comment
tfidf: false
match:
  - message: 'unsupported operand type\(s\) for \|: \W?(type|_GenericAlias|types\.GenericAlias|ABCMeta|ModelMetaclass|_TensorMeta|torch\._C\._TensorMeta)\W? and \W'
  - message: '\W(type|ABCMeta)\W? object is not subscriptable'
    frame: '(: |-> |= |\[)(list|dict|tuple|set|type|Sequence|Iterable|Callable)\[.*\z'
  - message: 'future feature annotations is not defined|unsupported pickle protocol: 5|No module named \W?(tomllib|zoneinfo|graphlib)\b|zip\(\) takes no keyword arguments'
  - message: 'cannot import name \W?(Literal|Protocol|TypedDict|Final|Annotated|TypeAlias|ParamSpec|TypeGuard|Self|NotRequired|Unpack|override|OrderedDict|StrEnum|UTC|cached_property|cache|pairwise)\W? from \W?(typing|enum|datetime|functools|itertools)\W?( |$)'
  - message: '\Wstr\W? object has no attribute \W?remove(prefix|suffix)|module \W?asyncio\W? has no attribute \W?(timeout|TaskGroup|to_thread)\b|dataclass\(\) got an unexpected keyword argument \W?(slots|kw_only)'
  - type: 'SyntaxError'
    message: '^invalid syntax'
    frame: '\A(.*\n)*.*(python2\.7|python3\.5|Python27|Python35)/.*[(= ]f["''].*\{.*\z'
  - type: 'SyntaxError'
    message: '^invalid syntax'
    frame: ': match [\w.()]{1,60}:\z'
  - message: 'Non-ASCII character .+ but no encoding declared'
  - message: 'requires a different Python: [\d.]{3,10} not in \W?>=? ?[\d.]{3,8}\W?$'
overrides: [no-matching-distribution]
cause: The failing line uses something that was added to Python after the version that is running it.
fixes:
  - text: Use Python 3.10 or later, where types can be joined with `|` and `match` exists.
    when: {message: 'unsupported operand|zip\(\)|TypeAlias|ParamSpec|TypeGuard|pairwise|dataclass'}
    sure: true
  - text: Use Python 3.11 or later.
    when: {message: 'tomllib|\W(Self|NotRequired|Unpack|StrEnum|UTC|timeout|TaskGroup)\b'}
    sure: true
  - text: Use Python 3.9 or later.
    when: {message: 'subscriptable|remove(prefix|suffix)|zoneinfo|graphlib|Annotated|to_thread'}
    sure: true
  - text: Use Python 3.8 or later, or run `pip install pickle5` and load the file with that.
    presumes: python
    when: {message: 'pickle protocol'}
    sure: true
  - text: Use Python 3.6 or later, where f-strings exist.
    when: {message: 'invalid syntax', frame: '[(= ]f["''].*\z'}
    sure: true
  - text: This is Python 2. Run the program with `python3`.
    when: {message: 'Non-ASCII character'}
    sure: true
  - text: >-
      Check `python --version`, and make a new environment with the version that the project names, such as
      `conda create -n py312 python=3.12`.
    presumes: [python, own-machine]
sources:
  - https://docs.python.org/3/whatsnew/3.9.html
  - https://docs.python.org/3/whatsnew/3.10.html
  - https://docs.python.org/3/whatsnew/3.11.html
examples:
  match:
    - "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
    - "ImportError: cannot import name 'Self' from 'typing' (/usr/lib/python3.10/typing.py)"
    - |
      Traceback (most recent call last):
        File "tools.py", line 4, in <module>
          def names(path: str) -> list[str]:
      TypeError: 'type' object is not subscriptable
    - "ERROR: Package 'speech-kit' requires a different Python: 3.8.10 not in '>=3.10'"
  no_match:
    - "TypeError: unsupported operand type(s) for |: 'float' and 'float'"
    - "ImportError: cannot import name 'Self' from 'typing_extensions'"
