"""What a request must pass before any work is done for it: the key, a free place, and a body within bounds."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from secrets import compare_digest
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request, params
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import ClientDisconnect

from safelex import InputError

from .settings import Limits

T = TypeVar("T")


def require_key(key: str | None) -> list[params.Depends]:
    """The dependencies of a route that needs the key, if one is set."""
    if key is None:
        return []
    bearer = HTTPBearer(auto_error=False, description="The value of SAFELEX_API_KEY.")

    async def check(sent: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]) -> None:
        if sent is None or not compare_digest(sent.credentials.encode(), key.encode()):
            message = 'the API key is missing or wrong; send it as "Authorization: Bearer KEY"'
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    return [Depends(check)]


class Places:
    """The requests that one worker holds at a time. Only the event loop touches the count."""

    def __init__(self, count: int, is_ready: Callable[[], bool]) -> None:
        self._free = count
        self._is_ready = is_ready

    def require_ready(self) -> None:
        """Refuse until the models are loaded."""
        if not self._is_ready():
            raise HTTPException(503, "the models are still loading; try again shortly", {"Retry-After": "5"})

    async def hold(self) -> AsyncIterator[None]:
        """A dependency that keeps a place until the answer is sent."""
        self.require_ready()
        if not self._free:
            raise HTTPException(503, "the service is overloaded; try again shortly", {"Retry-After": "1"})
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1


async def while_connected(request: Request, answer: Awaitable[T]) -> T:
    """The answer to a request whose body has been read. If its client leaves, it is dropped from the queue."""
    work, left = asyncio.ensure_future(answer), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, left], return_when=asyncio.FIRST_COMPLETED)
    finally:
        left.cancel()
        work.cancel()
    await asyncio.wait([work])
    if work.cancelled():
        raise ClientDisconnect
    return work.result()


async def read_json(request: Request, limits: Limits) -> dict[str, object]:
    """The body as a JSON object, whatever its declared type: `curl -d` calls everything a form."""
    body = await _read(request, limits)
    try:
        content = json.loads(body)
    except RecursionError:
        raise InputError("the body is nested too deeply") from None
    except UnicodeDecodeError:
        raise InputError("the body is not UTF-8") from None
    except json.JSONDecodeError as error:
        raise InputError(f"the body is not JSON: {error}") from None
    except ValueError:
        raise InputError("a number in the body has too many digits") from None
    if not isinstance(content, dict):
        raise InputError("the body must be a JSON object")
    return content


async def _read(request: Request, limits: Limits) -> bytearray:
    # The framework's own limit answers in plain text, outside the error shape, and has no deadline.
    too_large = HTTPException(413, f"the body is over the limit of {limits.body:,} bytes")
    if int(request.headers.get("content-length", 0)) > limits.body:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.client_timeout):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.body:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        message = f"the whole body did not arrive within {limits.client_timeout} s"
        raise HTTPException(408, message, {"Connection": "close"}) from None
    return body
