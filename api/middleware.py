"""What happens around every request: headers, counting, and the last line of defence."""

import asyncio
from time import perf_counter

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .failures import FAILED, error_response, log, log_failure
from .service import Service

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# nginx's status for an answer that was cut short. It is counted, never sent.
_ABANDONED = 499
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-store"),
]


class Envelope:
    """ASGI middleware. No exception passes it, because the server would log its message."""

    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = perf_counter()
        status, counted = 0, False

        async def send_counted(message: Message) -> None:
            nonlocal status, counted
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *_HEADERS]
            elif not message.get("more_body"):
                # Before the last byte, so that a client that has its answer finds it in the metrics.
                self._count(scope, status, perf_counter() - began)
                counted = True
            # A client that stops reading must not keep its place for ever.
            async with asyncio.timeout(self._service.settings.limits.client_timeout):
                await send(message)

        try:
            await self._app(scope, receive, send_counted)
        except ClientDisconnect:
            pass
        except Exception as error:
            if not isinstance(error, TimeoutError):
                log_failure(error)
            if not status:
                await error_response(500, FAILED)(scope, receive, send_counted)
        if not counted:
            self._count(scope, _ABANDONED, perf_counter() - began)

    def _count(self, scope: Scope, status: int, seconds: float) -> None:
        # The route as declared: the path as sent is the user's text.
        route = getattr(scope.get("route"), "path", None) or "other"
        self._service.metrics.count_request(route, status, seconds)
        if self._service.settings.access_log:
            log.info("%s %d %.0f ms", route, status, seconds * 1000)
