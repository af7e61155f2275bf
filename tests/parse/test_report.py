import pytest

from tests.parse.pastes import crash

CHAINED = "\nDuring handling of the above exception, another exception occurred:\n\n"


# The text, the root cause's first line, and its innermost function.
FORMATS = {
    "Python 2": (
        'Traceback (most recent call last):\n  File "a.py", line 2, in load\n    open(p)\n'
        "IOError: [Errno 2] No such file",
        "IOError: [Errno 2] No such file",
        "load",
    ),
    "Python 3.13 and later": (
        'Traceback (most recent call last):\n  File "<python-input-0>", line 1, in fit\n    step(\n    ~~~~^\n'
        "    ...<3 lines>...\n    )\n    ^\nValueError: bad step",
        "ValueError: bad step",
        "fit",
    ),
    "syntax error": (
        '  File "a.py", line 1\n    print "x"\n          ^\nSyntaxError: invalid syntax',
        "SyntaxError: invalid syntax",
        "",
    ),
    "exception group": (
        """  + Exception Group Traceback (most recent call last):
  |   File "a.py", line 9, in main
  |     async with TaskGroup() as group:
  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
  +-+---------------- 1 ----------------
    | Traceback (most recent call last):
    |   File "a.py", line 4, in fetch
    |     return cache[key]
    | KeyError: 'x'
    +------------------------------------""",
        "KeyError: 'x'",
        "fetch",
    ),
    "IPython 7": (
        """---------------------------------------------------------------------------
ValueError                                Traceback (most recent call last)
<ipython-input-3-8a1b> in <module>()
----> 1 fit(x)

~/lib/model.py in fit(x)
     10     try:
---> 11         check(x)
     12     except TypeError: pass

ValueError: x is empty""",
        "ValueError: x is empty",
        "fit",
    ),
    "IPython 8": (
        """ValueError                                Traceback (most recent call last)
Cell In[4], line 1
----> 1 fit(x)

File ~/lib/model.py:11, in Model.fit(self, x)
      9     '''Raises
     10     TypeError: if x is no array'''
---> 11     check(x)

ValueError: x is empty""",
        "ValueError: x is empty",
        "Model.fit",
    ),
    "Colab": (
        "OSError   Traceback (most recent call last)\n2 frames\n"
        "[/usr/lib/io.py](https://localhost:8080/#) in read(path)\n--> 7 open(path)\n\nOSError: unreadable",
        "OSError: unreadable",
        "read",
    ),
    "Rich": (
        """╭───────────── Traceback (most recent call last) ─────────────╮
│ /srv/app/train.py:20 in step                                │
│                                                             │
│   19 │   # ValueError: not this one                         │
│ ❱ 20 │   return 1 / count                                   │
╰─────────────────────────────────────────────────────────────╯
ZeroDivisionError: division by zero""",
        "ZeroDivisionError: division by zero",
        "step",
    ),
    "pytest": (
        "tests/test_a.py:12: in test_sum\n    total(None)\nsrc/a.py:3: in total\n    return sum(items)\n"
        "E   TypeError: not iterable",
        "TypeError: not iterable",
        "total",
    ),
    "TensorFlow": (
        crash("ValueError: in user code:")
        + '\n    File "/lib/keras/engine.py", line 5, in call  *\n        y = layer(x)\n\n    TypeError: layer is None',
        "TypeError: layer is None",
        "call",
    ),
    "Paddle": (
        crash("OSError: In user code:")
        + '\n    File "infer.py", line 5, in export\n      op()\n\n    ExternalError: CUDA error(719), launch failure.',
        "OSError: (External) CUDA error(719), launch failure.",
        "export",
    ),
    "Paddle quotes a Python error": (
        crash("RuntimeError: In transformed code:") + '\n    File "a.py", line 5, in step\n      f()\n    KeyError: 1',
        "KeyError: 1",
        "step",
    ),
    "a class not named Error": (crash("queue.Full"), "queue.Full", "main"),
    "a chain": (crash("KeyError: 'a'") + CHAINED + crash("ValueError: no a"), "KeyError: 'a'", "main"),
    "a chain that starts with control flow": (
        crash("_queue.Empty") + CHAINED + crash("OSError: gone"),
        "OSError: gone",
        "main",
    ),
    "a DataLoader's re-raise": (
        crash("IndexError: Caught IndexError in DataLoader worker process 0.")
        + "Original "
        + crash("IndexError: no row 7"),
        "IndexError: no row 7",
        "main",
    ),
    "a launcher first": (
        crash("torch.distributed.elastic.multiprocessing.errors.ChildFailedError:") + crash("OSError: disk"),
        "OSError: disk",
        "main",
    ),
    "only a launcher": (
        crash("subprocess.CalledProcessError: exit 1"),
        "subprocess.CalledProcessError: exit 1",
        "main",
    ),
    "an ignored exception first": (
        "Exception ignored in: <function A.__del__>\n" + crash("TypeError: late") + crash("OSError: real"),
        "OSError: real",
        "main",
    ),
    "processes with different errors": (
        "[rank0]: Traceback (most recent call last):\n[rank1]: Traceback (most recent call last):\n"
        '[rank0]:   File "a.py", line 1, in zero\n[rank1]:   File "a.py", line 2, in one\n'
        "[rank0]: KeyError: 'z'\n[rank1]: BrokenPipeError: [Errno 32] Broken pipe",
        "KeyError: 'z'",
        "zero",
    ),
    "inline": ("It ends with `KeyError: 'lr'` every time.", "KeyError: 'lr'", None),
    "glued to Chinese": ("训练时提示ValueError: bad shape", "ValueError: bad shape", None),
    "a debugger": ("Exception has occurred: KeyError\n'lr'", "KeyError: 'lr'", None),
    "ONNX Runtime's class": (crash("Fail: no such node"), "Fail: no such node", "main"),
    "a class of a module in capitals": (crash("PIL.Image.BombWarning: large"), "PIL.Image.BombWarning: large", "main"),
    "a class defined in a function": (crash("app.run.<locals>.Stop: now"), "app.run.<locals>.Stop: now", "main"),
    "a wrapper that quotes its cause": (
        crash("torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:\nOSError: no compiler"),
        "OSError: no compiler",
        None,
    ),
    "a failed assertion in pytest": (
        ">   assert a == 2\nE   assert 1 == 2\n\ntests/test_a.py:5: AssertionError",
        "AssertionError",
        None,
    ),
    "a repr": ('Set-up failed: TypeError("no options")', 'TypeError: "no options")', None),
    "a class named for its failure": (
        "triton.code_gen.OutOfResources: too large",
        "triton.code_gen.OutOfResources: too large",
        None,
    ),
    "a class with a library's lower-case prefix": (
        crash("wxAssertionError: no window"),
        "wxAssertionError: no window",
        "main",
    ),
    "a retyped class": ("typeError: not a number", "typeError: not a number", None),
    "a qualified name": (
        "triton.runtime.errors.OutOfResources: too large",
        "triton.runtime.errors.OutOfResources: too large",
        None,
    ),
}


@pytest.mark.parametrize("name", FORMATS)
def test_the_root_cause(classifier, name):
    text, headline, function = FORMATS[name]
    root = classifier.read("", text).root
    assert root.headline == headline
    assert (root.frames[-1].function if root.frames else None) == function


@pytest.mark.parametrize(
    "text",
    [
        "```python\ntry:\n    run()\nexcept ValueError:\n    raise RuntimeError('CUDA out of memory')\n```",
        "<!-- Paste your error, such as RuntimeError: CUDA out of memory -->\nHow do I train?",
        "- [ ] I get RuntimeError: CUDA out of memory",
        "a.py:3: UserWarning: Failed to load the extension: OSError: no such file",
        "a.py:3: RuntimeWarning:\n\nnumpy.ufunc size changed, may indicate binary incompatibility",
        "It raises a ValueError sometimes.\nError: something went wrong",
        "Uncaught TypeError: x is undefined",
        "ServerError: status 400\n    at fetchAll (bundle.js:22:17)",
        "java.io.IOException: Error downloading",
        "ReferenceError: window is not defined",
        "TypeError: rows.map is undefined",
        "SyntaxError: Unexpected token < in JSON at position 0",
        "NullReferenceException: Object reference not set to an instance of an object",
        "ERROR: LoadError: UndefVarError: model not defined",
        "onError: src/App.js:12",
        "console.error: the chart is empty",
        "torch.nn.DataParallel: does it work here?",
        "MeanAbsoluteError: 0.21",
        "~~RuntimeError: CUDA out of memory~~ The accuracy is low.",
        "```python\n# Halved to avoid CUDA out of memory\nhalve(batch)\n```",
        "### Exception\n\n_No response_",
        "```\ndef scale(x):\n    Raises:\n        ValueError: If x is negative.\n```",
        "```\n    :raises ValueError: if x is negative\n```",
    ],
)
def test_what_is_no_python_exception(classifier, text):
    report = classifier.read("", text)
    assert report.root is None
    assert classifier.classify(report).finding is None


@pytest.mark.parametrize(
    "text",
    [
        "`OSError:` the disk is full",
        "It says `OSError:` `the disk is full`.",
        "`OSError: the disk is full` comes from `save.py`, it seems",
        "It ends with `the job OSError: the disk is full`, sadly",
        "It ends with _OSError: the disk is full_ every time",
        "OSError: the disk is full, but I have room left",
        "OSError: the disk is full，请问怎么办",
        "'''\nOSError: the disk is full\n'''",
        "OSError:\n\nthe disk is full",
        'It says "the job stopped\nOSError: the disk is full"',
    ],
)
def test_a_message_leaves_out_markup_and_the_reporters_words(classifier, text):
    assert classifier.read("", text).root.headline == "OSError: the disk is full"


@pytest.mark.parametrize(
    "error",
    [
        "ValueError: `steps` must be below `epochs`.",
        "ImportError: version `GLIBC_2.29' not found",
        "KeyError: group ``/`` has no child ``/rows``",
        "ReferenceError: weakly-referenced object no longer exists",
    ],
)
def test_a_message_that_looks_like_something_else_is_kept_whole(classifier, error):
    assert classifier.read("", error).root.headline == error


@pytest.mark.parametrize("after", ["\n</p></details>\n\nThe videos are large.", "\nIs there a way around it."])
def test_an_empty_message_does_not_take_the_next_paragraph(classifier, after):
    assert classifier.read("", crash("MemoryError:") + after).root.headline == "MemoryError"


def test_a_later_line_of_a_message_keeps_its_own_backticks(classifier):
    error = "AttributeError: no float.\n`np.float` was an alias of `float`"
    assert classifier.read("", error).root.headline == " ".join(error.split())


def test_an_error_only_in_the_title(classifier):
    assert classifier.read("[Bug]: KeyError: 'lr'", "![screenshot](a.png)").root.headline == "KeyError: 'lr'"


def test_the_title_picks_among_unrelated_errors(classifier):
    assert classifier.read("Memory error", crash("TypeError: first") + crash("MemoryError")).root.name == "MemoryError"


def test_a_faulthandler_dump_has_frames_but_no_exception(classifier):
    dump = 'Fatal Python error: Aborted\n\nThread 0x7f (most recent call first):\n  File "a.py", line 4 in decode'
    report = classifier.read("", dump)
    assert report.root is None
    assert report.tracebacks[0].frames[0].function == "decode"


def test_output_warnings_and_prose_are_told_apart(classifier):
    report = classifier.read("", "I ran it.\n```\nepoch 1\nWARNING: slow disk\nx = load()\n```\nIs that normal?")
    assert report.prose == ["I ran it.", "Is that normal?"]
    assert report.output == ["epoch 1"]
    assert report.warnings == ["slow disk"]


def test_the_fingerprint_ignores_sizes_and_paths(classifier):
    first, same, other = (
        classifier.read("", crash(error)).fingerprint
        for error in ("OSError: 12 bytes at /a/b", "OSError: 900 bytes at /c", "OSError: closed")
    )
    assert first == same != other
