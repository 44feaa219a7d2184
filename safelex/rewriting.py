"""Putting a guard around a function that rewrites a whole text."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, ParamSpec, Protocol, overload

from safelex.errors import InputError
from safelex.schema import MAX_DOCUMENT, Comparison
from safelex.wrapping import is_async, leading_arguments

P = ParamSpec("P")
Compare = Callable[[str, str], Comparison]


class Rewriting(Protocol):
    """A decorator whose function returns a text that is safe to show."""

    @overload
    def __call__(self, function: Callable[P, Awaitable[str | None]]) -> Callable[P, Coroutine[Any, Any, str]]: ...
    @overload
    def __call__(self, function: Callable[P, str | None]) -> Callable[P, str]: ...


class _Attempts:
    """One call of a wrapped rewriter: how to ask it next, and the best of its replies so far."""

    def __init__(self, compare: Compare, call: inspect.BoundArguments, retries: int) -> None:
        self._compare = compare
        self._call = call
        self._left = retries + 1
        self._best: Comparison | None = None
        self._takes_feedback = "feedback" in call.signature.parameters
        if self._takes_feedback and call.signature.parameters["feedback"].default is inspect.Parameter.empty:
            call.arguments.setdefault("feedback", [])
        call.apply_defaults()
        self._original = next(iter(leading_arguments(call, ("text",))), None)
        if not isinstance(self._original, str) or len(self._original) > MAX_DOCUMENT:
            raise InputError(f"a rewriter's first argument must be a text of {MAX_DOCUMENT:,} characters at most")

    @property
    def go_on(self) -> bool:
        return self._left > 0

    @property
    def text(self) -> str:
        return self._best.merged if self._best else str(self._original)

    def ask(self, function: Callable[..., Any]) -> Any:
        self._left -= 1
        return function(*self._call.args, **self._call.kwargs)

    def judge(self, reply: object) -> None:
        if reply is not None and not isinstance(reply, str):
            raise InputError(f"a rewriter must return a string or None, not {type(reply).__name__}")
        # A reply past the limit is a model in a loop: like no reply, it is not the caller's mistake.
        if reply is None or len(reply) > MAX_DOCUMENT:
            return
        comparison = self._compare(str(self._original), reply)
        if self._best is None or _stopped(comparison) <= _stopped(self._best):
            self._best = comparison
        if comparison.verdict == "allow":
            self._best, self._left = comparison, 0
        elif self._takes_feedback:
            self._call.arguments["feedback"] = [found for found in comparison.findings if found.verdict != "allow"]


def _stopped(comparison: Comparison) -> tuple[bool, int]:
    """How little of a rewrite can be used: whether none can, and how much of the original has a stopped part."""
    spans = (segment.original_span for segment in comparison.segments if segment.verdict != "allow")
    return comparison.merged == comparison.original, sum(span[1] - span[0] for span in spans if span)


def wrap_rewriter(compare: Compare, function: Callable[..., Any], retries: int) -> Callable[..., Any]:
    """The function with each reply passed through `compare`."""
    if not isinstance(retries, int) or retries < 0:
        raise InputError(f"retries must be a whole number from 0 up, not {retries!r}")
    if not callable(function):
        raise InputError("wrap_rewriter takes a function; give the number of retries by name: retries=2")
    signature = inspect.signature(function)

    @wraps(function)
    def plain(*args: Any, **kwargs: Any) -> Any:
        attempts = _Attempts(compare, signature.bind_partial(*args, **kwargs), retries)
        while attempts.go_on:
            reply = attempts.ask(function)
            # An async function behind a plain decorator or a lambda shows only now.
            if isinstance(reply, Awaitable):
                return later(attempts, reply)
            attempts.judge(reply)
        return attempts.text

    @wraps(function)
    async def awaited(*args: Any, **kwargs: Any) -> str:
        attempts = _Attempts(compare, signature.bind_partial(*args, **kwargs), retries)
        return await later(attempts, attempts.ask(function))

    async def later(attempts: _Attempts, reply: Any) -> str:
        while True:
            # Comparing would otherwise hold up the caller's event loop.
            await asyncio.to_thread(attempts.judge, await reply if isinstance(reply, Awaitable) else reply)
            if not attempts.go_on:
                return attempts.text
            reply = attempts.ask(function)

    return awaited if is_async(function) else plain
