"""Count the steps that a backtracking engine takes, on texts that are made from the pattern to be awkward for it.

A repetition with a bound costs a constant, so it is cut to three: growth then shows on short texts. A bound over
`LARGEST_BOUND` is as slow as none, and counts as none.
"""

import random
import re
import sys
from functools import cache
from re import _compiler, _parser
from re import _constants as ops

LARGEST_BOUND = 500
_MOST_STEPS = 300_000
_PATHS = 3  # Ways to reach each repetition.
_ONE_CHARACTER = (ops.LITERAL, ops.NOT_LITERAL, ops.ANY, ops.IN)
_REPEATS = (ops.MAX_REPEAT, ops.MIN_REPEAT, ops.POSSESSIVE_REPEAT)
_LOOKS = (ops.ASSERT, ops.ASSERT_NOT)
_TAILS = ("\0", "\n\0", "\0a!a a", "\n!a\n0!a")
_ALPHABET = "aA0 \n._-/:é中!\0"


class _TooManyStepsError(Exception):
    pass


def slow_text(pattern, flags=0, method="finditer"):
    """(head, middle, tail), where the steps grow faster than the number of middles; None if none is found."""
    texts = awkward_texts(pattern, flags)
    engine = texts and _Engine(pattern, flags)

    def accelerates(head, middle, tail, count):
        first, second, third = (engine.steps(head + middle * count * n + tail, method) for n in (1, 2, 3))
        return (third - second) - (second - first) > count * count / 8

    depth = sys.getrecursionlimit()
    for text in texts:
        sys.setrecursionlimit(_MOST_STEPS)
        try:
            if accelerates(*text, 6) and accelerates(*text, 36):
                return text
        except _TooManyStepsError:
            return text
        finally:
            sys.setrecursionlimit(depth)
    return None


def awkward_texts(pattern, flags=0, largest_bound=LARGEST_BOUND):
    """Texts that reach an open-ended repetition, repeat a part of the way there, and then break off."""
    tree, choice = _parser.parse(pattern, flags), random.Random(0)
    texts = {}
    for way, body in _ways_to_repetitions(tree, [], largest_bound):
        own = "".join(chr(value) for op, value in _walk([*way[-3:], *body]) if op is ops.LITERAL)
        favourites = [c for c in dict.fromkeys(_ALPHABET + own[-4:]) if c in _sample(body, choice, c)] or ["a"]
        for favourite in favourites * (_PATHS if len(favourites) < 4 else 1):
            pieces = [_sample([node], choice, favourite) for node in way]
            once, other = (_sample(body, choice, c) for c in (favourite, choice.choice(favourites)))
            head = "".join(pieces)
            starts = [index for index, node in enumerate(way) if any(op in _REPEATS for op, _ in _walk([node]))]
            cut = choice.choice(starts or [0])
            for text in (
                (head, once),
                ("", head + once),
                ("", head + once + other),
                ("".join(pieces[:cut]), "".join(pieces[cut:]) + choice.choice(("", once, " "))),
            ):
                if text[1]:
                    texts[text] = None
    return [(*text, _breaking_tail(re.compile(pattern, flags), *text, choice)) for text in texts]


def _breaking_tail(pattern, head, middle, choice):
    """An engine tries every way only when the match fails."""
    return min(choice.sample(_TAILS, len(_TAILS)), key=lambda tail: bool(pattern.match(head + middle * 2 + tail)))


def _children(op, value):
    if op is ops.BRANCH:
        return value[1]
    if op is ops.ATOMIC_GROUP:
        return [value]
    return [value[-1]] if op in (ops.SUBPATTERN, *_REPEATS, *_LOOKS) else []


def _walk(nodes):
    for op, value in nodes:
        yield op, value
        for child in _children(op, value):
            yield from _walk(child)


def _ways_to_repetitions(nodes, way, largest_bound):
    for op, value in nodes:
        if op in _REPEATS and value[1] > largest_bound:
            yield way, list(value[2])
        for child in _children(op, value):
            yield from _ways_to_repetitions(child, way, largest_bound)
        way = [*way, (op, value)]


def _sample(nodes, choice, favourite):
    """A text that the nodes are likely to match, with the favourite character wherever it fits."""
    text = ""
    for op, value in nodes:
        if op is ops.LITERAL:
            text += chr(value)
        elif op in _ONE_CHARACTER:
            fits = _leaf(op, _hashable(value), re.UNICODE)
            members = (
                [] if op is not ops.IN else [m if kind is ops.LITERAL else m[0] for kind, m in value if _is_code(kind)]
            )
            options = [c for c in _ALPHABET + "".join(map(chr, members)) if fits(c)] or ["a"]
            text += favourite if fits(favourite) else choice.choice(options)
        elif op in _REPEATS:
            text += _sample(value[2], choice, favourite) * min(value[0] or choice.randrange(2), 2)
        elif op not in _LOOKS or (op is ops.ASSERT and value[0] < 0):
            text += _sample(choice.choice(_children(op, value) or [[]]), choice, favourite)
    return text


def _is_code(kind):
    return kind in (ops.LITERAL, ops.RANGE)


def _hashable(value):
    return tuple(value) if isinstance(value, list) else value


@cache
def _leaf(op, value, flags):
    """`re` itself tests one character or one position."""
    state = _parser.State()
    state.flags = flags
    return _compiler.compile(_parser.SubPattern(state, [(op, value)]), flags).match


class _Engine:
    """Each node becomes a function of a position, which returns where the whole match ends, or None."""

    def __init__(self, pattern, flags):
        tree = _parser.parse(pattern, flags)
        self._match = self._sequence(
            tree, lambda at: None if self._whole and at < len(self._text) else at, tree.state.flags
        )

    def steps(self, text, method):
        self._text, self._steps, self._groups, self._whole = text, 0, {}, method == "fullmatch"
        at = 0
        while at <= len(text):
            end = self._match(at)
            if method in ("match", "fullmatch") or (method == "search" and end is not None):
                break
            at = max(at + 1, end or 0)
        return self._steps

    def _sequence(self, nodes, then, flags):
        for op, value in reversed(list(nodes)):
            then = self._node(op, value, then, flags)
        return then

    def _node(self, op, value, then, flags):
        if op in (*_ONE_CHARACTER, ops.AT):
            return self._test(_leaf(op, _hashable(value), flags), op is not ops.AT, then)
        if op is ops.BRANCH:
            return _first_of([self._sequence(branch, then, flags) for branch in value[1]])
        if op is ops.SUBPATTERN:
            return self._group(value[0], value[3], then, (flags | value[1]) & ~value[2])
        if op is ops.GROUPREF:
            return lambda at: (
                then(at + len(self._groups[value]))
                if self._text.startswith(self._groups.get(value, "\1"), at)
                else None
            )
        if op is ops.POSSESSIVE_REPEAT:
            return self._node(ops.ATOMIC_GROUP, [(ops.MAX_REPEAT, value)], then, flags)
        if op is ops.ATOMIC_GROUP:
            inner = self._sequence(value, int, flags)
            return lambda at: None if (end := inner(at)) is None else then(end)
        if op in _REPEATS:
            return self._repeat(op is ops.MAX_REPEAT, *value, then, flags)
        assert op in _LOOKS, f"{op} is not understood"
        if value[0] < 0:  # Of fixed width.
            return self._test(
                _compiler.compile(_parser.SubPattern(value[1].state, [(op, value)]), flags).match, 0, then
            )
        ahead = self._sequence(value[1], int, flags)
        return lambda at: then(at) if (ahead(at) is None) == (op is ops.ASSERT_NOT) else None

    def _test(self, holds, width, then):
        def step(at):
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise _TooManyStepsError
            return then(at + width) if holds(self._text, at) else None

        return step

    def _group(self, number, nodes, then, flags):
        starts = {}

        def leave(at):
            self._groups[number] = self._text[starts[number] : at]
            return then(at)

        def enter(at):
            starts[number] = at
            return inner(at)

        inner = self._sequence(nodes, leave if number else then, flags)
        return enter if number else inner

    def _repeat(self, is_greedy, least, most, nodes, then, flags):
        rounds = []  # Where each round that is under way began.

        def again(at):
            count, began = rounds.pop()
            end = repeat(at, count + 1) if at > began or count < least else then(at)
            rounds.append((count, began))
            return end

        def repeat(at, count=0):
            if not is_greedy and count >= least and (end := then(at)) is not None:
                return end
            if count < most:
                rounds.append((count, at))
                end = body(at)
                rounds.pop()
                if end is not None:
                    return end
            return then(at) if is_greedy and count >= least else None

        least, most = min(least, 2), min(most, 3) if most <= LARGEST_BOUND else ops.MAXREPEAT
        body = self._sequence(nodes, again, flags)
        return repeat


def _first_of(branches):
    def attempt(at):
        for branch in branches:
            end = branch(at)
            if end is not None:
                return end
        return None

    return attempt
