"""What every request passes first: who may ask, and how much."""

import asyncio
import hmac
import ipaddress
import logging
import time
import traceback
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from belieftrack import limits
from belieftrack.serving.metrics import Metrics

_BODY_SECONDS = 15
_CLOSE = {"Connection": "close"}  # or the server would read the rest of a refused body


class Guard:
    """Checks the key, counts requests, and keeps users' words out of the log."""

    def __init__(self, app: ASGIApp, api_key: str, public: Collection[str], metrics: Metrics):
        self._app, self._key, self._public, self._metrics = app, api_key.encode(), public, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status = time.perf_counter(), 0

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await (self._refusal(scope) or self._app)(scope, receive, noting)
        except ClientDisconnect:
            return
        except Exception as error:
            # An error's own message may quote the request, so only its kind and place are logged.
            frames = "".join(traceback.format_tb(error.__traceback__))
            logging.getLogger(__name__).error("%s in\n%s", type(error).__name__, frames)
            if not status:
                await JSONResponse({"detail": "internal error."}, 500)(scope, receive, noting)
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.observe(route, status, time.perf_counter() - start)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        if scope["path"] in self._public:
            return None
        headers = Headers(scope=scope)
        if not self._key:
            if _is_local(headers.get("host", "localhost")):
                return None
            # A proxy has put the service on a network, or a web page has rebound its name to it.
            detail = "without a key this answers only to localhost; set BELIEFTRACK_API_KEY."
            return JSONResponse({"detail": detail}, 403, _CLOSE)
        scheme, _, token = headers.get("authorization", "").partition(" ")
        key = token if scheme.lower() == "bearer" else headers.get("x-api-key", "")
        if hmac.compare_digest(key.strip().encode("latin-1"), self._key):
            return None
        detail = "the API key is missing or wrong; send it as 'Authorization: Bearer KEY'."
        return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer", **_CLOSE})


def _is_local(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


async def read_body(request: Request) -> bytes:
    """Refuse an oversized body by its stated length, or else as soon as it passes the limit."""
    body = bytearray()
    _check_size(int(request.headers.get("content-length", 0)))
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body))
    except TimeoutError:
        raise HTTPException(408, "the body came too slowly; send it at once.", _CLOSE) from None
    return bytes(body)


def _check_size(size: int) -> None:
    if size > limits.REQUEST_BYTES:
        megabytes = limits.REQUEST_BYTES // 1_000_000
        raise HTTPException(
            413, f"the body is over the limit of {megabytes} MB; send less.", _CLOSE
        )
