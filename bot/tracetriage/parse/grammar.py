"""How each kind of line looks once its markup and prefix are gone.

Every repetition that a search can restart in is bounded, so that time stays linear on one endless line.
"""

import re

from tracetriage.parse.values import Frame, Line, Traceback
from tracetriage.text.phrases import phrase

_MODULES = r"(?:[A-Za-z_][A-Za-z0-9_]{0,40}\.){0,8}"
# `onError` and `cudaError` are no Python classes, but `wxAssertionError` and a retyped `typeError` are.
_RETYPED = "attribute|import|index|key|module|name|run[tT]ime|type|value"
_INITIAL = rf"(?:_?[A-Z]|(?<=\.)_?[a-z]|(?=[a-z]{{1,2}}[A-Z][a-z]{{1,20}}Error|{_RETYPED})[a-z])"
_CLASS = rf"{_INITIAL}[A-Za-z0-9]{{0,60}}(?:Error|Exception|NotMet)|Exception|KeyboardInterrupt|SystemExit"
_LOWER_CASE_CLASS = (
    r"(?:[a-z_][a-z0-9_]{0,40}\.){1,4}(?<!log\.)(?<!logger\.)(?<!logging\.)(?<!console\.)"
    r"(?:error|Error|timeout|gaierror)"
)
EXCEPTION_CLASS = rf"(?:{_MODULES}(?:{_CLASS})|{_LOWER_CASE_CLASS})"
_LAST_FIRST = "The above exception (?:was caused by|occurred during handling of) the following exception"
CHAIN_WORDS = (
    "(?:During handling of the above exception, another exception occurred"
    "|The above exception was the direct cause of the following exception"
    f"|{_LAST_FIRST})"
)

CHAIN = re.compile(CHAIN_WORDS)
CAUSE_FOLLOWS = re.compile(f"{_LAST_FIRST}|Caused by:$")
HEADER = re.compile(r"(?:(?P<type>[A-Za-z_][\w.]*?)\s*)??T?raceback \(most recent call \w+\)")
FATAL = ("Fatal Python error: ", "Windows fatal exception: ")
IGNORED = ("Exception ignored", "Error in atexit", "Error in sys.excepthook")
LOGGING_ERROR = "--- Logging error ---"
CARRIES_ON = re.compile(r"(?i)\b(?:fall(?:ing|s)? ?back|ignoring|skipping|retrying)\b")

_FRAMES = (
    # CPython and faulthandler
    r"""File ["']?(?P<path>[^"]{0,400}?)["']?, line (?P<line>\d{1,9})(?:,? in ?(?P<function>\S*))?""",
    # IPython 8, Rich and pytest
    r"(?:File )?(?P<path>\S.{0,400}?\.(?:py|pyx)):(?P<line>\d{1,9})[,:]? in (?P<function>[^\s(]*)",
    r"File (?P<path>\S.{0,400}?):(?P<line>\d{1,9})(?:$|, in (?P<function>[^\s(]*))",
    r"(?P<path>(?:Cell|Input) In ?\[\d+\])(?:, line (?P<line>\d{1,9}))?",
    # IPython 7 and Colab
    r"(?P<path>[~/.A-Za-z][^,(]{0,400}?\.(?:py|pyc|pyx|pxi)|<[\w -]{1,80}>) in ?"
    r"(?P<function>[\w.<>:]*+)(?:[ \d>]*\(|$)",
)
_LONGEST_PLACE = 440  # Characters of a frame, up to its function.
_LONGEST_CLASS = 150  # With its modules.
_LONGEST_JOINT = 30  # Between a class and its message.
_FRAME_FORMS = tuple(map(re.compile, _FRAMES))
_BEFORE_IN = re.compile(r"\.p[yx][cxi]?(?::\d+[,:]?)? in\b|> in\b")

NUMBERED_SOURCE = re.compile(r"(?P<arrow>-*> ?|❱ )?\d{1,6}(?:$|[ │]+(?P<source>.*))")
FILLER = re.compile(
    r"""
      (?: [\s\^~=_*+.─━╭╮╰╯`'-] | \(\.\.\.\) )*$  # Carets, rules and ellipses.
    | \d+[ ]frames$                              # Colab folds frames away.
    | \[Previous[ ]line[ ]repeated
    | [+-]{2,}[ ]\d+[ ]-                         # The members of an exception group.
    """,
    re.VERBOSE,
)

_EXCEPTION_WORD = re.compile(r"Error|Exception|NotMet|KeyboardInterrupt|SystemExit|\.(?:error|timeout|gaierror)")
_EXCEPTION = re.compile(
    rf"""
    (?<![A-Za-z0-9_./\\]) (?P<type>{EXCEPTION_CLASS})
    (?: (?:[ ]\(see[ ]above[ ]for[ ]traceback\))? [ ]?:(?!:)  # Before its message.
      | (?<!\.error) \( (?=["'])                              # As `repr` shows it.
      | [`*_"']*$                                             # At the line's end.
      | (?=[\u4e00-\u9fff，。])                                # In a Chinese sentence.
    )
    """,
    re.VERBOSE,
)
_WITHOUT_COLON = re.compile(r"(?P<type>(?:Runtime|Value|Type|Attribute|Import|Assertion|Index|OS)Error) (?=[A-Z][a-z])")
# A class that does not end in `Error` is known by its module, by a word of failure in it, or by standing below frames.
_FAILURE_WORD = (
    "Bad|Conflict|Denied|Disconnected|DoesNotExist|Exceeded|Expired|Fail|Invalid|Missing|NoSuch|NotFound|OutOf"
    "|Unsupported"
)
_QUALIFIED = re.compile(
    rf"""
    (?P<type> (?:[a-z_]\w{{0,40}}\.){{1,8}}
        (?: [a-z_]{{0,40}}(?:error|exc)\w{{0,40}}\.[A-Z]\w{{1,60}}          # `requests.exceptions.ReadTimeout`
          | (?=[A-Z])[A-Za-z]{{0,40}}(?:{_FAILURE_WORD})[A-Za-z]{{0,40}}    # `pkg_resources.VersionConflict`
        )
    ):[ ]
    """,
    re.VERBOSE,
)
_UNQUALIFIED = re.compile(
    r"""
    (?P<type>
        (?:[A-Z][a-z]{1,20}){1,4} (?:Failed|NotFound|DoesNotExist|Denied|Exceeded|Conflict)
      | (?:Invalid|NoSuch|Unsupported) (?:[A-Z][a-z]{1,20}){1,4}
    ):[ ]
    (?=[A-Za-z'"(\[]\S{0,200}[ ]\S)  # A message of two words or more.
    """,
    re.VERBOSE,
)
RAISED = re.compile(
    r"""
    (?P<type>
        (?:(?:[a-z_]\w*|[A-Z]\w+|<locals>)\.)+ _?[A-Z]\w*  # Any class with its module.
      | _?(?:[A-Z]+[a-z0-9]+){2,}[A-Z]*                    # A class of several words.
      | Abort|Empty|Fail|Full|Error|error|timeout          # The usual ones of a single word.
    )
    (?: :[ ] | :$ | $ )
    """,
    re.VERBOSE,
)
LOG_LEVEL = re.compile(r"ERROR|CRITICAL|FATAL|INFO|DEBUG")
PYTEST_PLACE = re.compile(r"\S{1,400}\.py:\d{1,9}: ")
DEBUGGER_STOP = re.compile(r"Exception has occurred: (?P<type>[\w.]+)")
PADDLE_WRAPPER = ("In transformed code:", "In user code:")
PADDLE_CODE = re.compile(
    r"""
    ( AlreadyExists | ExecutionTimeout | External | Fatal | InvalidArgument | NotFound | OutOfRange
    | PermissionDenied | PreconditionNotMet | Unavailable | Unimplemented
    ) Error
    """,
    re.VERBOSE,
)

_WARNING = re.compile(
    r"""
      [a-z]Warning[ ]?:                       # Python's classes.
    | ^\W{0,3}(?:Warning|WARNING|warning)\b
    | \[W[ ] | \bW[ ]tensorflow/              # PyTorch's and TensorFlow's C++ loggers.
    | [ ]WARN(?:ING)?[ :\]]
    """,
    re.VERBOSE,
)
SOURCE = re.compile(
    r"""
    (?: [-+][ ]* | >>>[ ] | \.\.\.[ ] | \d{1,6}[ ]+ )?  # A diff's sign, a prompt or a line number.
    (?: raise[ ]\w | :raises?[ ] | except\b[^.!?]*$ | assert\b
      | def[ ]\w+\( | class[ ]\w+[(:]
      | import[ ][\w.]+(?:$|[ ]as[ ]|,) | from[ ][\w.]+[ ]import[ ]
      | (?:el)?if[ ].*:$ | with[ ].*:$
      | (?:print|logger\.\w+|logging\.\w+|warnings\.warn|TORCH_CHECK)\(
      | [\w.\[\]]++[ ][+|]?=[ ]\S                       # An assignment.
      # Any other statement or command, if a comment follows it.
      | (?: [\w.]++[(\[=] | (?:return|yield|await|del|for|while|import|python3?|pip3?)[ ] )
        (?:(?!Error:)[^#]){1,300}? [ ](?:\#|//)[ ]
    )
    """,
    re.VERBOSE,
)
_NATIVE_PLACE = re.compile(r"\.(?:(?:cc|cpp|cu|cuh|c|h|py|go)[:(]\d|(?:so|dll|dylib)\b[\d.]{0,20}:)")
_MACHINE_OPENING = re.compile(
    r"""
      (?=[^\s:]*+:) (?: \S{0,80}(?:[Ee]rror|ERROR)\S{0,80}: | \S+:[ ][Ee]rror\b )  # `ERROR:` or `gcc: error`
    | \[(?:WinError|Errno)[ ]
    | what\(\) | terminate[ ]called                                               # An uncaught exception of C++.
    | THCudaCheck
    | \(\d\)[ ]\w                                                                 # TensorFlow numbers its root errors.
    | (?:CUDA|cuDNN|NCCL)[ ]error
    """,
    re.VERBOSE,
)
PERSONAL = re.compile(
    r"""
      (?i: \b (?:i(?=[ '][a-z])|my|we|our|me|thanks?|anyone|hello|hi) \b )  # Words that a program does not use.
    | [?？](?:\s|$)
    | ^\#{1,4}[ ]                                                           # A heading.
    | [\u4e00-\u9fff]{2}                                                    # Chinese.
    | ^(?:Is|Does|Can|Could)[ ](?:this|that|it|there|you|some\w+|anybody)[ ]
    """,
    re.VERBOSE,
)


def read_frame(text: str) -> Frame | None:
    names_a_function = _BEFORE_IN.search(text, 0, _LONGEST_PLACE)
    if not (names_a_function or text.startswith(("File ", "Cell In", "Input In"))):
        return None
    for form in _FRAME_FORMS:
        found = form.match(text)
        if found:
            parts = found.groupdict()
            line = int(parts["line"]) if parts.get("line") else None
            return Frame(parts["path"].replace("\\", "/"), line, parts.get("function") or "")
    return None


def is_comment(line: Line) -> bool:
    """Whether the whole line is a comment in code. Outside a fence it would be a heading."""
    return line.verbatim and line.text.lstrip().startswith(("# ", "// "))


def is_machine_made(text: str) -> bool:
    has_progress_bar = "%|" in text
    return has_progress_bar or bool(_NATIVE_PLACE.search(text) or _MACHINE_OPENING.match(text))


def find_warning(text: str) -> re.Match[str] | None:
    return _WARNING.search(text) if "W" in text or "warning" in text else None  # The search is slow.


def find_exception(text: str) -> re.Match[str] | None:
    """Find `SomeError: ...` or `SomeError("...")` anywhere in a line, or a bare class name that ends it."""
    # The whole pattern is slow, so it is tried only in a window around each word such as "Error".
    for word in _EXCEPTION_WORD.finditer(text):
        earliest = max(0, word.start() - _LONGEST_CLASS)
        start = max(earliest, text.rfind(" ", earliest, word.start()))
        end = word.end() + _LONGEST_JOINT
        found = _EXCEPTION.search(text, start, end)
        # The pattern's `$` also matches where the window ends.
        if found and (found.end() < end or found.end() == len(text)):
            return found
    return _WITHOUT_COLON.match(text) or _named_otherwise(text)


def _named_otherwise(text: str) -> re.Match[str] | None:
    """Find a class whose name does not end in `Error`, at the start of a line."""
    first_word = text.partition(" ")[0]
    if not first_word.endswith(":"):
        return None
    form = _QUALIFIED if "." in first_word else _UNQUALIFIED
    return form.match(text)


# What looks like a Python exception but is not: errors of JavaScript, the JVM, .NET, Julia and C++, and metrics.

_FOREIGN_CLASS = re.compile(
    r"""
      (?:javax?|org|com|scala|System|android)\.
    | (?:NullPointer|NullReference|IllegalArgument|IllegalState|IO|ClassNotFound|Unity)Exception$
    | (?:NoClassDefFound|Range|Load|UndefVar|Method)Error$
    | (?>\w*?Mean)\w+Error$  # Metrics and losses.
    """,
    re.VERBOSE,
)
_FOREIGN_MESSAGE = re.compile(
    r"""
    # A frame of JavaScript or the JVM.
      ^[^\S\n]* at[ ](?:async[ ])? \S.{0,200} (?: :\d+\)? | \(Native[ ]Method\) | \(<anonymous>\) )$
    # The messages of browsers.
    | \A(?: Cannot[ ](?:read|set)[ ]propert | .{1,80}[ ]is[ ]not[ ]a[ ]function
          | Failed[ ]to[ ](?:fetch|execute[ ]') | JSON\.parse:[ ]
          | [\w.$]{1,80}[ ]is[ ](?:undefined|null)$ | (?:undefined|null)[ ]is[ ]not[ ]
          | NetworkError[ ]when | Unexpected[ ](?:token|end[ ]of[ ]JSON)
        )
    """,
    re.MULTILINE | re.VERBOSE,
)
_FOREIGN_INTRODUCTION = re.compile(
    r"""
    (?: Uncaught (?:[ ]\(in[ ]promise\))? [ ]                      # JavaScript.
      | Exception[ ]in[ ]thread[ ]"[^"]{0,80}"[ ] | Caused[ ]by:[ ]  # Java.
      | :: )                                                       # C++ and Rust.
    $
    """,
    re.VERBOSE,
)


def is_introduced_as_foreign(before: str) -> bool:
    return bool(_FOREIGN_INTRODUCTION.search(before[-120:]))


def is_foreign(traceback: Traceback) -> bool:
    if traceback.frames or not traceback.type or traceback.name.startswith("Py4J"):
        return False
    if traceback.type == "ReferenceError":
        return "weakly" not in traceback.message  # Python raises it only for a dead weak reference.
    return bool(_FOREIGN_CLASS.match(traceback.type) or _FOREIGN_MESSAGE.search(traceback.message))


# Where an error's message ends, and the reporter or the log goes on.

# A message has `names` of its own in backticks. A tick that closes none of them closes the quotation.
_TICKS = re.compile(r"(?:(?<![^\s(\[=])|(?=`[A-Za-z]))(``?)[^`]+\1|(?<=\S)(?P<closing>`)")
_ALL_AS_CODE = re.compile(r"`([^`]+)`\.?")
_CLOSING_ITALICS = re.compile(r"(?<=['\").])[_*]$")
_REMARK = re.compile(
    r"""
    (?: , | (?<=[.!`'")]) ) [ ]{1,3}  # The message ends,
    (?=                               # and the reporter goes on.
        (?i:(?:and|but|so|then|when|should|how[ ]\w{1,6}|what(?:[ ]\w{1,6})?)[ ])? (?:I[ '][a-z]|i[ ](?:am|do|ha))
      | Any(?:one|[ ]help|[ ]idea) | Thanks | Happy[ ]to | [Cc](?:an|ould)[ ](?:you|anyone|someone)[ ]
    )
    | (?<=[ -~])(?=[，。】])           # Or Chinese punctuation follows it.
    """,
    re.VERBOSE,
)


def split_remark(before: str, after: str, verbatim: bool) -> tuple[str, str]:
    """An exception's message, and the reporter's remark behind it, from the text on each side of its class."""
    message = after.strip()
    is_in_code_span = before.count("`") % 2 == 1
    if message.startswith("` ") or (message.startswith("`") and is_in_code_span):
        message = message[1:].lstrip()  # Only the class was set as code.
    all_as_code = _ALL_AS_CODE.fullmatch(message)
    if all_as_code and not verbatim:
        return all_as_code[1], ""

    remark = ""
    has_closing_quote = message.count('"') % 2 == 1 and (before.endswith('"') or message.endswith('"'))
    if has_closing_quote:
        message, _, remark = message.rpartition('"')
    elif not verbatim:
        message, remark = _split_prose(message)

    message = _CLOSING_ITALICS.sub("", message)
    has_stray_tick = message.count("`") % 2 == 1
    message = message.rstrip("` ") if has_stray_tick else message.rstrip()
    return message, remark.strip(" .,，。】")


def _split_prose(text: str) -> tuple[str, str]:
    """Split at the tick that closes the quotation, or else where the reporter's own words begin."""
    closing_ticks = (tick for tick in _TICKS.finditer(text) if tick["closing"])
    end = next(closing_ticks, None) or _REMARK.search(text)
    if not end:
        return text, ""
    return text[: end.start()], text[end.end() :]


def is_next_record(line: Line, raised_on: Line, message: str) -> bool:
    """Whether this line is new output, and not more of the message of the exception that was raised above it."""
    text = line.text.strip()
    has_left_its_fence = raised_on.verbatim and line.block != raised_on.block
    if has_left_its_fence and not raised_on.text.endswith(":"):
        return True
    if is_never_a_message(line):
        return True
    is_newly_logged = LOG_LEVEL.search(line.prefix) and not LOG_LEVEL.search(raised_on.prefix)
    if is_newly_logged or phrase("next-record").search(text):
        awaits_its_message = not message and raised_on.text.rstrip().endswith(":")
        return not awaits_its_message
    # A message that has begun a second line, or a sentence, is one that its library laid out.
    if "\n" in message or _is_unfinished(message) or _indentation(line) > _indentation(raised_on):
        return False
    if message.endswith("'"):  # It closes with a quoted name, as a `KeyError`'s does, so it is whole.
        return True
    return not phrase("message-goes-on").search(text)


def is_never_a_message(line: Line) -> bool:
    text = line.text.strip()
    return phrase("runners-notice").is_in(text) or phrase("diagnostic-noise").is_in(text)


def _is_unfinished(message: str) -> bool:
    """Whether more may follow: the message is empty, has a bracket open, or ends in punctuation."""
    opened = sum(message.count(bracket) for bracket in "([{")
    closed = sum(message.count(bracket) for bracket in ")]}")
    return opened > closed or not message or message[-1] in ".!?:,;"


def _indentation(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())
