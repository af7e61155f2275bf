"""How each kind of line looks once its markup and prefix are gone.

Every repetition that a search can restart in is bounded, so that time stays linear on one endless line.
"""

import re

from tracetriage.phrases import phrase
from tracetriage.report.types import Frame, Line, Traceback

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
GOT_PAST = phrase("got-past")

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
_FRAME_FORMS = tuple(map(re.compile, _FRAMES))
_BEFORE_IN = re.compile(r"\.p[yx][cxi]?(?::\d+[,:]?)? in\b|> in\b")

NUMBERED_SOURCE = re.compile(r"(?P<arrow>-*> ?|❱ )?\d{1,6}(?:$|[ │]+(?P<source>.*))")
FILLER = re.compile(r"(?:[\s\^~=_*+.─━╭╮╰╯`'-]|\(\.\.\.\))*$|\d+ frames$|\[Previous line repeated|[+-]{2,} \d+ -")

_EXCEPTION_WORD = re.compile(r"Error|Exception|NotMet|KeyboardInterrupt|SystemExit|\.(?:error|timeout|gaierror)")
_EXCEPTION = re.compile(
    rf"(?<![A-Za-z0-9_./\\])(?P<type>{EXCEPTION_CLASS})"
    r"""(?:(?: \(see above for traceback\))? ?:(?!:)|(?<!\.error)\((?=["'])|[`*_"']*$|(?=[\u4e00-\u9fff，。]))"""
)
_WITHOUT_COLON = re.compile(r"(?P<type>(?:Runtime|Value|Type|Attribute|Import|Assertion|Index|OS)Error) (?=[A-Z][a-z])")
# A class that does not end in `Error` is known by its module, by a word of failure in it, or by standing below frames.
_FAILURE_WORD = (
    "Bad|Conflict|Denied|Disconnected|DoesNotExist|Exceeded|Expired|Fail|Invalid|Missing|NoSuch|NotFound|OutOf"
    "|Unsupported"
)
_QUALIFIED = re.compile(
    r"(?P<type>(?:[a-z_]\w{0,40}\.){1,8}(?:[a-z_]{0,40}(?:error|exc)\w{0,40}\.[A-Z]\w{1,60}"
    rf"|(?=[A-Z])[A-Za-z]{{0,40}}(?:{_FAILURE_WORD})[A-Za-z]{{0,40}})): "
)
_UNQUALIFIED = re.compile(
    r"(?P<type>(?:[A-Z][a-z]{1,20}){1,4}(?:Failed|NotFound|DoesNotExist|Denied|Exceeded|Conflict)"
    r"""|(?:Invalid|NoSuch|Unsupported)(?:[A-Z][a-z]{1,20}){1,4}): (?=[A-Za-z'"(\[]\S{0,200} \S)"""
)
RAISED = re.compile(
    r"(?P<type>(?:(?:[a-z_]\w*|[A-Z]\w+|<locals>)\.)+_?[A-Z]\w*|_?(?:[A-Z]+[a-z0-9]+){2,}[A-Z]*"
    r"|Abort|Empty|Fail|Full|Error|error|timeout)(?:: |:$|$)"
)
LOG_LEVEL = re.compile(r"ERROR|CRITICAL|FATAL|INFO|DEBUG")
PYTEST_PLACE = re.compile(r"\S{1,400}\.py:\d{1,9}: ")
DEBUGGER_STOP = re.compile(r"Exception has occurred: (?P<type>[\w.]+)")
PADDLE_WRAPPER = ("In transformed code:", "In user code:")
PADDLE_CODE = re.compile(
    r"(AlreadyExists|ExecutionTimeout|External|Fatal|InvalidArgument|NotFound|OutOfRange|PermissionDenied"
    r"|PreconditionNotMet|Unavailable|Unimplemented)Error"
)

_WARNING = re.compile(r"[a-z]Warning ?:|^\W{0,3}(?:Warning|WARNING|warning)\b|\[W |\bW tensorflow/| WARN(?:ING)?[ :\]]")
SOURCE = re.compile(
    r"(?:[-+] *|>>> |\.\.\. |\d{1,6} +)?(?:raise \w|:raises? |except\b[^.!?]*$|assert\b|def \w+\(|class"
    r" \w+[(:]|import [\w.]+(?:$| as |,)"
    r"|from [\w.]+ import |(?:el)?if .*:$|with .*:$|(?:print|logger\.\w+|logging\.\w+|warnings\.warn|TORCH_CHECK)\("
    r"|[\w.\[\]]++ [+|]?= \S"
    # Any other statement or command, if a comment follows it.
    r"|(?:[\w.]++[(\[=]|(?:return|yield|await|del|for|while|import|python3?|pip3?) )"
    r"(?:(?!Error:)[^#]){1,300}? (?:#|//) )"
)
_NATIVE_PLACE = re.compile(r"\.(?:(?:cc|cpp|cu|cuh|c|h|py|go)[:(]\d|(?:so|dll|dylib)\b[\d.]{0,20}:)")
_MACHINE_OPENING = re.compile(
    r"(?=[^\s:]*+:)(?:\S{0,80}(?:[Ee]rror|ERROR)\S{0,80}:|\S+: [Ee]rror\b)|\[(?:WinError|Errno) |what\(\)"
    r"|terminate called|THCudaCheck|\(\d\) \w|(?:CUDA|cuDNN|NCCL) error"
)
PERSONAL = re.compile(
    r"(?=[ACDHIMOTWahimotwİı#?？\u4e00-\u9fff])(?:"  # What the choices open with. It halves a search's time.
    r"(?i:\b(?:i(?=[ '][a-z])|my|we|our|me|thanks?|anyone|hello|hi)\b)|[?？](?:\s|$)|^#{1,4} |[\u4e00-\u9fff]{2}"
    r"|^(?:Is|Does|Can|Could) (?:this|that|it|there|you|some\w+|anybody) )"
)
# Most lines hold none of these, and so are no frame, header, warning or exception. One pass shows it.
_CUES = (
    *("File ", "Cell In", "Input In", ".py", ".px", "> in", "raceback (", "arning", "WARN", "[W ", "W tensorflow/"),
    "Caused by:",
    *("rror", "xc", "NotMet", "KeyboardInterrupt", "SystemExit", ".timeout", *_FAILURE_WORD.split("|")),
)
cues_in = re.compile("|".join(map(re.escape, _CUES))).search


def read_frame(text: str) -> Frame | None:
    if not (text.startswith(("File ", "Cell In", "Input In")) or (" in" in text and _BEFORE_IN.search(text, 0, 440))):
        return None
    for form in _FRAME_FORMS:
        if found := form.match(text):
            parts = found.groupdict()
            line = parts.get("line")
            return Frame(parts["path"].replace("\\", "/"), int(line) if line else None, parts.get("function") or "")
    return None


def is_comment(line: Line) -> bool:
    """Whether the whole line is a comment in code. Outside a fence it would be a heading."""
    return line.verbatim and line.text.lstrip().startswith(("# ", "// "))


def is_machine_made(text: str) -> bool:
    return "%|" in text or bool(("." in text and _NATIVE_PLACE.search(text)) or _MACHINE_OPENING.match(text))


def find_warning(text: str) -> re.Match[str] | None:
    return _WARNING.search(text) if "arning" in text or "WARN" in text or "W " in text else None


def find_exception(text: str) -> re.Match[str] | None:
    """Find `SomeError: ...` or `SomeError("...")` anywhere in a line, or a bare class name that ends it."""
    if not (
        "rror" in text or "xc" in text or "NotMet" in text or "Interrupt" in text or "Exit" in text or ".ti" in text
    ):
        # Most lines leave here, at a fraction of a search's cost.
        return _named_otherwise(text) if ": " in text else None
    for word in _EXCEPTION_WORD.finditer(text):
        earliest = max(0, word.start() - 150)
        found = _EXCEPTION.search(text, max(earliest, text.rfind(" ", earliest, word.start())), word.end() + 30)
        # `$` also matches where the window ends.
        if found and (found.end() < word.end() + 30 or found.end() == len(text)):
            return found
    return _WITHOUT_COLON.match(text) or _named_otherwise(text)


def _named_otherwise(text: str) -> re.Match[str] | None:
    opening = text.partition(" ")[0]
    return (_QUALIFIED if "." in opening else _UNQUALIFIED).match(text) if opening.endswith(":") else None


# What looks like a Python exception but is not: errors of JavaScript, the JVM, .NET, Julia and C++, and metrics.

_FOREIGN_CLASS = re.compile(
    r"(?:javax?|org|com|scala|System|android)\."
    r"|(?:NullPointer|NullReference|IllegalArgument|IllegalState|IO|ClassNotFound|Unity)Exception$"
    r"|(?:NoClassDefFound|Range|Load|UndefVar|Method)Error$"
    r"|(?>\w*?Mean)\w+Error$"  # Metrics and losses
)
_FOREIGN_MESSAGE = re.compile(
    r"^[^\S\n]*at (?:async )?\S.{0,200}(?::\d+\)?|\(Native Method\)|\(<anonymous>\))$"
    r"|\A(?:Cannot (?:read|set) propert|.{1,80} is not a function|Failed to (?:fetch|execute ')|JSON\.parse: "
    r"|[\w.$]{1,80} is (?:undefined|null)$|(?:undefined|null) is not |NetworkError when"
    r"|Unexpected (?:token|end of JSON))",
    re.MULTILINE,
)
_FOREIGN_INTRODUCTION = re.compile(
    r"(?:Uncaught(?: \(in promise\))? |Exception in thread \"[^\"]{0,80}\" |Caused by: |::)$"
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
    r"(?:,|(?<=[.!`'\")])) {1,3}(?=(?i:(?:and|but|so|then|when|should|how \w{1,6}|what(?: \w{1,6})?) )?"
    r"(?:I[ '][a-z]|i (?:am|do|ha))|Any(?:one| help| idea)|Thanks|Happy to|[Cc](?:an|ould) (?:you|anyone|someone) )"
    r"|(?<=[ -~])(?=[，。】])"
)


def split_remark(before: str, after: str, verbatim: bool) -> tuple[str, str]:
    """The message and the remark, given the text on each side of the exception's class."""
    message, remark = after.strip(), ""
    if message.startswith("` ") or (message.startswith("`") and before.count("`") % 2):
        message = message[1:].lstrip()  # Only the class was set as code.
    if not verbatim and (whole := _ALL_AS_CODE.fullmatch(message)):
        return whole[1], ""
    if (before.endswith('"') or message.endswith('"')) and message.count('"') % 2:
        message, _, remark = message.rpartition('"')
    elif not verbatim and (end := next((tick for tick in _TICKS.finditer(message) if tick["closing"]), None)):
        message, remark = message[: end.start()], message[end.end() :]
    elif not verbatim:
        message, remark = (*_REMARK.split(message, maxsplit=1), "")[:2]
    message = _CLOSING_ITALICS.sub("", message)
    return message.rstrip("` ") if message.count("`") % 2 else message.rstrip(), remark.strip(" .,，。】")


def is_next_record(line: Line, raised_on: Line, message: str) -> bool:
    """Whether this line is new output, and not more of the message of the exception that was raised above it."""
    text = line.text.strip()
    has_left_its_fence = raised_on.verbatim and line.block != raised_on.block
    if (has_left_its_fence and not raised_on.text.endswith(":")) or is_never_a_message(line):
        return True
    if (LOG_LEVEL.search(line.prefix) and not LOG_LEVEL.search(raised_on.prefix)) or phrase("next-record").search(text):
        return bool(message) or not raised_on.text.rstrip().endswith(":")
    # A message that has begun a second line, or a sentence, is one that its library laid out.
    if "\n" in message or _is_unfinished(message) or _indentation(line) > _indentation(raised_on):
        return False
    return message.endswith("'") or not phrase("message-goes-on").search(text)


def is_never_a_message(line: Line) -> bool:
    text = line.text.strip()
    return phrase("runners-notice").is_in(text) or phrase("diagnostic-noise").is_in(text)


def _is_unfinished(message: str) -> bool:
    is_open = sum(map(message.count, "([{")) > sum(map(message.count, ")]}"))
    return is_open or not message or message.endswith(tuple(".!?:,;"))


def _indentation(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())
