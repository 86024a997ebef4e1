"""The client's files: compressed once, and named by their content so that none goes stale."""

import gzip
import hashlib
import posixpath
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from aiohttp import web

from speedcards.core.sentences import Sentence
from speedcards.server.shrinking import shrink_css, shrink_js

WEB_FOLDER = Path(__file__).parent.parent / "web"
_SHRINKING_FOLDER = Path(__file__).parent / "shrinking"

# Not `mimetypes`, which on Windows asks the registry and can call JavaScript plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_STATIC_IMPORT = re.compile(r"""^(?:import|export)\b[^;"'(=]*["'](\.[^"']+)["']""", re.MULTILINE)
_SHRINKERS = {_TYPES[".css"]: shrink_css, _TYPES[".js"]: shrink_js}
_NO_FILE = Sentence("no_such_file", "No such file. Reload the page.")


@dataclass
class Asset:
    source: bytes
    content_type: str

    @cached_property
    def body(self) -> bytes:
        """Shrunk when it is first wanted, since doing them all would slow every start."""
        shrink = _SHRINKERS.get(self.content_type)
        return (
            shrink(self.source.decode().replace("\r\n", "\n")).encode() if shrink else self.source
        )

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    def response(self, request: web.Request, cache_control: str, status: int = 200) -> web.Response:
        headers = {
            "Content-Type": self.content_type,
            "Cache-Control": cache_control,
            "Vary": "Accept-Encoding",
        }
        body = self.body
        if "gzip" in request.headers.get("Accept-Encoding", "") and "png" not in self.content_type:
            body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return web.Response(body=body, headers=headers, status=status)


class Assets:
    def __init__(self, folder: Path) -> None:
        self.files = {
            path.relative_to(folder).as_posix(): Asset(path.read_bytes(), _TYPES[path.suffix])
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        digest = hashlib.sha256()
        for name, asset in self.files.items():
            digest.update(hashlib.sha256(name.encode() + asset.source).digest())
        # What is served depends on these too, and a browser keeps it for a year.
        for path in sorted(_SHRINKING_FOLDER.glob("*.py")):
            digest.update(path.read_bytes())
        self.version = digest.hexdigest()[:10]
        self.prefix = f"/static/{self.version}"
        self._imports: dict[str, list[str]] = {}

    async def handle(self, request: web.Request) -> web.Response:
        asset = self.files.get(request.match_info["name"])
        # A page from before an upgrade must not be handed a mixture of old and new modules.
        if asset is None or request.match_info["version"] != self.version:
            raise web.HTTPNotFound(text=_NO_FILE().text)
        return asset.response(request, "public, max-age=31536000, immutable")

    def modules_needed_by(self, entry: str) -> list[str]:
        """A module and all that it imports at once, so that a page can ask for them together."""
        found = [entry]
        for module in found:
            for name in self._imported_by(module):
                if name not in found and name in self.files:
                    found.append(name)
        return found

    def _imported_by(self, module: str) -> list[str]:
        if module not in self._imports:
            folder = posixpath.dirname(module)
            self._imports[module] = [
                posixpath.normpath(posixpath.join(folder, target))
                for target in _STATIC_IMPORT.findall(self.files[module].source.decode())
            ]
        return self._imports[module]


@cache
def bundled_assets() -> Assets:
    return Assets(WEB_FOLDER)
