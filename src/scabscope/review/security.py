"""Who may talk to the server: this page, at an address that the server itself has."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("127.0.0.1", "localhost")
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_MAX_JSON_BYTES = 1_000_000


@dataclass(frozen=True, slots=True)
class Guard:
    """`hosts` are names with their port.

    A `token` comes once in the address, and from then on in a cookie.
    """

    app: ASGIApp
    hosts: Collection[str]
    token: str | None
    max_upload_bytes: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        # Cookies are shared between the ports of a host, and two folders may be open side by side.
        cookie = f"scabscope-{request.headers.get('host', '').rpartition(':')[2]}"
        if refusal := self._refusal(request, cookie):
            return await PlainTextResponse(refusal[1], refusal[0], {"connection": "close"})(
                scope, receive, send
            )

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("content-security-policy", _POLICY)
                headers.setdefault("cache-control", "no-cache")
                headers.update({"x-content-type-options": "nosniff", "referrer-policy": "same-origin"})
                headers["cross-origin-resource-policy"] = "same-origin"
                if self.token and "token" in request.query_params:
                    headers.append("set-cookie", f"{cookie}={self.token}; HttpOnly; SameSite=Strict; Path=/")
            await send(message)

        return await self.app(scope, receive, with_headers)

    def _refusal(self, request: HTTPConnection, cookie: str) -> tuple[int, str] | None:
        headers = request.headers
        host = request.headers.get("host", "").lower()
        # A foreign name that resolves to this machine is how another site would pass for this one.
        if host not in self.hosts:
            return 403, "This server does not answer to that name."
        is_own = headers.get("origin", f"http://{host}") == f"http://{host}"
        if not is_own or headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            return 403, "Requests from other sites are refused."
        offered = request.query_params.get("token") or request.cookies.get(cookie, "")
        if self.token and not secrets.compare_digest(offered.encode(errors="replace"), self.token.encode()):
            return 403, "Open the address with its token, as the terminal or the QR code gives it."
        if "transfer-encoding" in headers:
            return 411, "The request must state its length."
        limit = self.max_upload_bytes if request.scope["method"] == "PUT" else _MAX_JSON_BYTES
        if int(headers.get("content-length", 0)) > limit:
            return 413, f"That is larger than the limit of {limit // 10**6} MB. Use the command line for it."
        return None
