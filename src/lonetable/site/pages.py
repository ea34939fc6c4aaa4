"""The site's page: its files, the answers that need no Python, the licences and the app's manifest."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from importlib.metadata import Distribution, distributions
from pathlib import Path

from pydantic_core import to_json

from lonetable.app.boxes import describe_pack
from lonetable.app.messages.play import LONGEST_NAME, Door
from lonetable.app.packs import name_in
from lonetable.app.page_words import page_patterns
from lonetable.catalog import all_boxes, own_packages
from lonetable.common.languages import LANGUAGES
from lonetable.kit.box import Box, PackData
from lonetable.lab.display import style_sheet
from lonetable.packs.library import playable
from lonetable.packs.loading import standard_pack
from lonetable.site.bytecode import Files
from lonetable.site.fetching import PINS
from lonetable.site.parts import BUILT, SOURCE, read_folder

DESK = "#1b1815"
POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'"
HEAD = f"""\
    <meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="apple-mobile-web-app-status-bar-style" content="black">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="static/icons/180.png">
"""
STYLES = '    <link rel="stylesheet" href="static/site/site.css">\n'
# Python starts sooner if this does not wait for the rest of the page's code.
BACKEND = '    <script type="module" async src="static/site/backend.js"></script>\n'
PYODIDE = f"""\
<details><summary>Pyodide {PINS["pyodide"]}: MPL-2.0</summary>
<p>Its source and licence are at <a href="https://github.com/pyodide/pyodide">github.com/pyodide/pyodide</a>.
It is built with Emscripten (MIT), and contains SQLite (public domain), zlib (Zlib), bzip2 (bzip2-1.0.6),
XZ Utils (0BSD), Zstandard (BSD-3-Clause), libffi (MIT), Expat (MIT) and mpdecimal (BSD-2-Clause).</p></details>
<details><summary>Python {PINS["python"]}: PSF-2.0</summary>
<p>Copyright © 2001 Python Software Foundation. Its licence, and those of what it contains, are at
<a href="https://docs.python.org/3/license.html">docs.python.org/3/license.html</a>.</p></details>
"""


@dataclass(frozen=True)
class Featured:
    """A pack that the site's maker puts on its home page."""

    box: Box
    id: str
    data: PackData


def own_boxes() -> list[Box]:
    """List the games that the site has. A plug-in's code is not carried."""
    return [box for box in all_boxes().values() if box.id in own_packages()]


def answers(lang: str, featured: list[Featured]) -> bytes:
    """Answer the requests that the home page makes, by their names."""
    door: Door = {"shared": False, "host": True, "longest_name": LONGEST_NAME}
    catalog = [describe_pack(box, standard_pack(box)[0], lang) for box in own_boxes()]
    packs = [
        {"game": box.id, "pack": playable(box, pack, data), "name": name_in(data.get("name"), lang) or pack}
        for box, pack, data in ((each.box, each.id, each.data) for each in featured)
    ]
    words = {"lang": lang, "words": page_patterns(lang)}
    boards = [box["id"] for box in catalog if box["has_board"]]
    return to_json({"words": words, "door": door, "catalog": catalog, "boards": boards, "featured": packs})


def licence_name(package: Distribution) -> str:
    """Name a package's licence. Older packages have only a classifier for it, or free text."""
    fields = package.metadata.json
    classified = [each.rpartition(" :: ")[2] for each in fields.get("classifier", []) if each.startswith("License ::")]
    return str(fields.get("license_expression") or ", ".join(classified) or fields["license"])


def licences(folders: Iterable[Path]) -> bytes:
    """Write a page with the licence of each package in these folders."""
    entries = []
    for package in sorted(distributions(path=list(map(str, folders))), key=lambda package: package.name.lower()):
        texts = [
            file.read_binary().decode(errors="replace")
            for file in sorted(package.files or [])
            if file.parts[0].endswith(".dist-info") and any(word in str(file).upper() for word in ("LICEN", "COPYING"))
        ]
        title = f"{package.name} {package.version}: {licence_name(package)}"
        source = f"https://pypi.org/project/{package.name}/{package.version}/"
        body = f'<p><a href="{escape(source)}">Source · Исходный код</a></p><pre>{escape(chr(10).join(texts))}</pre>'
        entries.append(f"<details><summary>{escape(title)}</summary>{body}</details>\n")
    template = (SOURCE / "site" / "licences.html").read_text(encoding="utf-8")
    return template.replace("<!-- entries -->", PYODIDE + "".join(entries)).encode()


def marked(page: bytes) -> str:
    return page.decode().replace('<html lang="en">', '<html lang="en" data-site>')


def page_files(featured: list[Featured], packages: Iterable[Path]) -> Files:
    """Collect what the server has under `static/`, and what the site adds."""
    page = read_folder(SOURCE / "page", [*BUILT, "text/*"])
    for box in own_boxes():
        page |= {f"boards/{box.id}/{name}": data for name, data in read_folder(box.folder / "board", BUILT).items()}
    page |= {f"icons/{name}": data for name, data in read_folder(SOURCE / "site" / "icons", BUILT).items()}
    page |= {f"answers/{lang}.json": answers(lang, featured) for lang in LANGUAGES}
    page["lab/findings.css"] = style_sheet().encode()
    page["licences.html"] = licences(packages)
    page["print.html"] = marked(page["print.html"]).encode()
    start = marked(page.pop("index.html")).replace("    <title>", f"{HEAD}    <title>")
    start = start.replace("    <script", f"{STYLES}    <script").replace("  </body>", f"{BACKEND}  </body>")
    page["start.html"] = start.encode()
    return page


def manifest(app: str) -> bytes:
    icons = [
        {"src": f"{app}icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    fields = {"name": "Lonetable", "short_name": "Lonetable", "start_url": "./", "scope": "./", "display": "standalone"}
    return json.dumps(fields | {"background_color": DESK, "theme_color": DESK, "icons": icons}, indent=1).encode()
