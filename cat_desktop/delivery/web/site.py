"""The routes for browsers: the page's files and its WebSocket, under a strict security policy."""

import asyncio
import gzip
import hashlib
import json
import ssl
from dataclasses import asdict
from html import escape

from aiohttp import hdrs, web

from cat_desktop.common.paths import RESOURCES_DIRECTORY
from cat_desktop.common.theme_colors import DARK, LIGHT, ThemeColors
from cat_desktop.delivery.network.network_config import NetworkConfig
from cat_desktop.delivery.network.request_handler import ConnectivityCheck, RequestHandler
from cat_desktop.delivery.web.connection import BrowserConnection
from cat_desktop.delivery.web.page_texts import get_page_texts
from cat_desktop.delivery.web.view_models import render_warm_up
from cat_desktop.services.wording.localization import tr

PAGE_DIRECTORY = RESOURCES_DIRECTORY / "web"
_CONTENT_TYPE_BY_FILE_NAME = {
    "page.js": "text/javascript; charset=utf-8",
    "page.css": "text/css; charset=utf-8",
    "math.woff2": "font/woff2",
    "licenses.txt": "text/plain; charset=utf-8",
}
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_DOCUMENT_TEMPLATE = """<!doctype html>
<html lang="{language}" translate="no">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>CAT Desktop</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/theme.css">
<link rel="stylesheet" href="/page.css">
<script type="application/json" id="config">{config}</script>
<script type="module" src="/page.js"></script>
<body><noscript>{script_notice}</noscript>
"""


class _Asset:
    """A file that is served from memory, compressed, and revalidated by its hash."""

    def __init__(self, content: bytes, content_type: str) -> None:
        self._content, self._compressed_content = content, gzip.compress(content)
        self._content_type = content_type
        self.digest = hashlib.sha256(content).hexdigest()[:32]

    def create_response(self, request: web.Request) -> web.Response:
        headers = _SECURITY_HEADERS | {
            "Content-Type": self._content_type,
            "Cache-Control": "no-cache",
            "ETag": f'W/"{self.digest}"',
            "Vary": "Accept-Encoding",
        }
        if request.headers.get(hdrs.IF_NONE_MATCH) == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            headers["Content-Encoding"] = "gzip"
            return web.Response(body=self._compressed_content, headers=headers)
        return web.Response(body=self._content, headers=headers)


def _format_theme_rule(selector: str, scheme: str, colors: ThemeColors) -> str:
    values = asdict(colors)
    values |= {f"series_{index}": color for index, color in enumerate(values.pop("series"))}
    variables = "".join(f"--{name.replace('_', '-')}:{color};" for name, color in values.items())
    return f"{selector}{{color-scheme:{scheme};{variables}}}"


def _build_theme_css() -> str:
    system_rule = _format_theme_rule(":root:not([data-theme=light])", "dark", DARK)
    return "\n".join(
        [
            _format_theme_rule(":root", "light", LIGHT),
            _format_theme_rule(":root[data-theme=dark]", "dark", DARK),
            f"@media (prefers-color-scheme:dark){{{system_rule}}}",
            *(f".series-{i}{{color:var(--series-{i})}}" for i in range(len(LIGHT.series))),
        ]
    )


def _load_assets() -> dict[str, _Asset]:
    """Return the page's files by path, or none if the page is not built."""
    try:
        assets = {
            f"/{name}": _Asset((PAGE_DIRECTORY / name).read_bytes(), content_type)
            for name, content_type in _CONTENT_TYPE_BY_FILE_NAME.items()
        }
    except FileNotFoundError:
        return {}
    config = json.dumps({"version": assets["/page.js"].digest, "texts": get_page_texts()})
    document = _DOCUMENT_TEMPLATE.format(
        language=escape(tr("en-GB")),  # A translation replaces this with its own language tag.
        config=config.replace("<", "\\u003c"),
        script_notice=escape(tr("This page needs JavaScript.")),
    )
    return assets | {
        "/": _Asset(document.encode(), "text/html; charset=utf-8"),
        "/theme.css": _Asset(_build_theme_css().encode(), "text/css"),
        "/icon.svg": _Asset((RESOURCES_DIRECTORY / "icon.svg").read_bytes(), "image/svg+xml"),
    }


class BrowserSite:
    """Serves `handler` to browsers."""

    def __init__(
        self, handler: RequestHandler | ConnectivityCheck, network_config: NetworkConfig
    ) -> None:
        self._handler = handler
        self._log_error = network_config.log_error
        self._certificate = network_config.site_certificate
        self._assets = _load_assets()
        self._connections: set[BrowserConnection] = set()
        if self._assets:
            render_warm_up()  # Loads the typesetter, which would delay the first student.
        if self._certificate:
            handler.credentials.tls_context.sni_callback = self._select_certificate

    @property
    def is_available(self) -> bool:
        """Whether the page is built. It is not in a checkout that was never installed."""
        return bool(self._assets)

    def get_origin(self, address: str) -> str:
        """Return the page's scheme, host and port, for a host at the IP `address`."""
        port = self._handler.credentials.state.port
        if self._certificate:
            return f"https://{self._certificate.host_name}:{port}"
        return f"http://{address}:{port}"

    def add_routes(self, application: web.Application) -> None:
        """Add the page's routes to `application`, if the page is built."""
        if self.is_available:
            application.router.add_get("/socket", self._serve_socket)
            application.add_routes(web.get(path, self._serve_asset) for path in self._assets)
            application.on_shutdown.append(self._close_connections)

    def _select_certificate(
        self, connection: ssl.SSLObject | ssl.SSLSocket, server_name: str | None, _context: object
    ) -> None:
        if self._certificate and (server_name or "").lower() == self._certificate.host_name:
            connection.context = self._certificate.tls_context

    def _require_https(self, request: web.Request) -> None:
        if self._certificate and not request.secure:
            raise web.HTTPFound(self.get_origin(""))

    async def _serve_asset(self, request: web.Request) -> web.Response:
        self._require_https(request)
        return self._assets[request.path].create_response(request)

    async def _serve_socket(self, request: web.Request) -> web.StreamResponse:
        self._require_https(request)
        # WebSockets are exempt from the same-origin policy.
        if request.headers.get(hdrs.ORIGIN) != f"{request.scheme}://{request.host}":
            raise web.HTTPForbidden
        connection = BrowserConnection(self._handler, request.remote or "", self._log_error)
        self._connections.add(connection)
        try:
            return await connection.serve(request, self._assets["/page.js"].digest)
        finally:
            self._connections.discard(connection)

    async def _close_connections(self, _application: web.Application) -> None:
        has_ended = not self._handler.credentials.state.assignments
        await asyncio.gather(*(connection.close(has_ended) for connection in self._connections))
