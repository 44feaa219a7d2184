"""Putting a guard around a generator function."""

import asyncio
import inspect
from collections.abc import AsyncIterable, Awaitable, Callable, Coroutine, Iterable
from functools import wraps
from itertools import islice
from typing import Any, Literal, ParamSpec, Protocol, TypeVar, overload

from safelex.errors import InputError
from safelex.schema import MAX_CANDIDATES, Result
from safelex.text.debris import is_unusable, strip_debris
from safelex.text.normal import clean

P = ParamSpec("P")
T = TypeVar("T")
Keep = Literal["allow", "review"]
Returns = Literal["candidates", "result"]


class Filtering(Protocol):
    """A decorator whose function returns the candidates that are kept."""

    @overload
    def __call__(self, function: Callable[P, Awaitable[Iterable[T]]]) -> Callable[P, Coroutine[Any, Any, list[T]]]: ...
    @overload
    def __call__(self, function: Callable[P, Iterable[T]]) -> Callable[P, list[T]]: ...


class Checking(Protocol):
    """A decorator whose function returns the whole result."""

    @overload
    def __call__(self, function: Callable[P, Awaitable[Iterable[Any]]]) -> Callable[P, Coroutine[Any, Any, Result]]: ...
    @overload
    def __call__(self, function: Callable[P, Iterable[Any]]) -> Callable[P, Result]: ...


def kept(items: Iterable[T], result: Result, keep: Keep) -> list[T]:
    """The items whose candidates in the result are usable, and no worse than `keep`."""
    _choose("keep", keep, ("allow", "review"))
    target = clean(result.target)
    return [
        item
        for item, candidate in zip(items, result.candidates, strict=True)
        if candidate.verdict in ("allow", keep) and not is_unusable(strip_debris(candidate.text), target)
    ]


def listed(candidates: Iterable[T]) -> list[T]:
    """Candidates as a list, of which no more are drawn than the limit allows: a generator may never end.

    One string is refused, since it would be read letter by letter.
    """
    if isinstance(candidates, str | bytes) or not isinstance(candidates, Iterable):
        raise InputError(f"candidates must be a list, not {type(candidates).__name__}")
    items = list(islice(candidates, MAX_CANDIDATES + 1))
    if len(items) > MAX_CANDIDATES:
        raise InputError(f"candidates: there may be {MAX_CANDIDATES:,} at most")
    return items


def wrap(
    check: Callable[..., Result],
    function: Callable[..., Any],
    key: Callable[[Any], str] | None,
    keep: Keep,
    returns: Returns,
) -> Callable[..., Any]:
    """The function with its candidates passed through `check`."""
    _choose("keep", keep, ("allow", "review"))
    _choose("returns", returns, ("candidates", "result"))
    signature = inspect.signature(function)

    def guarded(offered: Iterable[Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        items = listed(offered)
        texts = [key(item) for item in items] if key else items
        if not all(isinstance(text, str) for text in texts):
            raise InputError("the generator's candidates are not strings; pass key= to say where the word is in each")
        sentence, target, start = _request(signature.bind(*args, **kwargs))
        result = check(sentence, target, texts, start=start, repair=returns == "result")
        return result if returns == "result" else kept(items, result, keep)

    @wraps(function)
    def plain(*args: Any, **kwargs: Any) -> Any:
        made = function(*args, **kwargs)
        # An async function behind a plain decorator or a lambda shows only now.
        return later(made, args, kwargs) if isinstance(made, Awaitable | AsyncIterable) else guarded(made, args, kwargs)

    @wraps(function)
    async def awaited(*args: Any, **kwargs: Any) -> Any:
        return await later(function(*args, **kwargs), args, kwargs)

    async def later(made: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        offered = await _drawn(made) if isinstance(made, AsyncIterable) else await made
        # Loading a model or parsing would otherwise hold up the caller's event loop.
        return await asyncio.to_thread(guarded, offered, args, kwargs)

    return awaited if is_async(function) else plain


def is_async(function: Callable[..., Any]) -> bool:
    """Whether a function, or an object that can be called, is declared `async`."""
    calls = (function, type(function).__call__)
    return any(inspect.iscoroutinefunction(call) or inspect.isasyncgenfunction(call) for call in calls)


async def _drawn(candidates: AsyncIterable[T]) -> list[T]:
    """The candidates, up to the first that is over the limit."""
    items = []
    async for item in candidates:
        items.append(item)
        if len(items) > MAX_CANDIDATES:
            break
    return items


def _choose(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}")


def _request(call: inspect.BoundArguments) -> tuple[Any, Any, Any]:
    """A call's sentence, target and start."""
    start = call.kwargs.get("start")
    call.apply_defaults()
    values = leading_arguments(call, ("sentence", "target"))
    if len(values) < 2:
        raise InputError("a wrapped function must take a sentence and a target as its first two arguments")
    return values[0], values[1], call.arguments.get("start", start)


def leading_arguments(call: inspect.BoundArguments, wanted: tuple[str, ...]) -> list[Any]:
    """A call's arguments of these names if the function has them all, or else all of them after any `self` or `cls`."""
    parameters = call.signature.parameters
    names = wanted if parameters.keys() >= set(wanted) else [name for name in parameters if name not in ("self", "cls")]
    values = []
    for name in names:
        value, kind = call.arguments.get(name), parameters[name].kind
        if kind is inspect.Parameter.VAR_KEYWORD:
            values += [call.arguments[name][key] for key in wanted if key in call.arguments[name]]
        else:
            values += call.arguments[name] if kind is inspect.Parameter.VAR_POSITIONAL else [value]
    return values
