"""Answers plain HTTP: the page and its fonts, which are the same for all and hold no secret."""

from contextlib import suppress
from functools import cache
from http import HTTPStatus
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from tablewright.engine.files.bundled import bundled

SOCKET_PATH = "/seat"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
}
# Safari before 15.4 does not count a socket to the same host as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src blob: data:; connect-src ws://{host}; base-uri 'none'; frame-ancestors 'none'"
)


@cache
def files() -> dict[str, Path]:
    """By address. Nothing else can be fetched."""
    found = {f"/{path.name}": path for path in bundled("resources/phone").iterdir()}
    found |= {f"/fonts/{path.name}": path for path in bundled("resources/fonts").iterdir()}
    found["/"] = found["/index.html"]
    return {address: path for address, path in found.items() if path.suffix in _TYPES}


def font_address(family: str) -> str:
    start = f"/fonts/{family.replace(' ', '')}-".lower()
    return min(address for address in files() if address.lower().startswith(start))


def answer(request: Request, own_name: str) -> Response | None:
    """None lets a socket open, which only this server's own page may do."""
    hosts = request.headers.get_all("Host")
    if len(hosts) != 1 or not _is_own(hosts[0], own_name):
        return _refusal(HTTPStatus.FORBIDDEN)
    address = request.path.partition("?")[0]
    if address == SOCKET_PATH:
        own_page = request.headers.get_all("Origin") == [f"http://{hosts[0]}"]
        return None if own_page else _refusal(HTTPStatus.FORBIDDEN)
    if not (path := files().get(address)):
        return _refusal(HTTPStatus.NOT_FOUND)
    response = _response(HTTPStatus.OK, _TYPES[path.suffix], path.read_bytes())
    response.headers["Cache-Control"] = "max-age=86400" if path.suffix == ".ttf" else "no-cache"
    response.headers["Content-Security-Policy"] = _POLICY.format(host=hosts[0])
    return response


def _is_own(host: str, own_name: str) -> bool:
    """A foreign name that points here would make a stranger's page count as ours."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return name in (own_name.lower(), "localhost") or bool(ip_address(name))
    return False


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, "text/plain", status.phrase.encode())


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
