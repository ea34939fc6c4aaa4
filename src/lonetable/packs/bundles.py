"""A game's options and packs as one file or one link, to send to a friend. docs/workshop.md has the format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from lonetable.common.files import MEGABYTE
from lonetable.kit.schemas import StrictModel
from lonetable.packs.errors import fault
from lonetable.packs.reading import LARGEST_PACK_MB

FORMAT = "lonetable-rules"
VERSION = 1
EXTENSION = ".lonetable.json"
LONGEST_LINK = 4000  # characters after the page's address; a Telegram message holds 4,096
LARGEST_UNPACKED_LINK = 200_000  # bytes
MOST_LAYERS = 10
LINK = re.compile(r"(?:.*#/open/)?([0-9]{1,9})\.([\w-]*)[^\w-]*", re.ASCII | re.DOTALL)


class Bundle(StrictModel):
    format: Literal["lonetable-rules"] = "lonetable-rules"
    version: int = VERSION
    game: str = Field(max_length=100)
    options: dict[str, Any] = Field(default_factory=dict, max_length=500)
    challenge: dict[str, Any] | None = None  # the deal of a finished game, with its seats and its rules' revision
    # From the bottom up. A pack that comes with the game is named, since everyone has it.
    packs: list[Annotated[str, Field(pattern=r"^[a-z0-9-]{1,100}$")] | dict[str, Any]] = Field(
        default=["standard"], min_length=1, max_length=MOST_LAYERS
    )


def bundled(game: str, options: dict[str, Any], layers: Sequence[str | dict[str, Any]]) -> Bundle:
    if len(layers) > MOST_LAYERS:
        raise fault("too-many-layers", most=MOST_LAYERS)
    return Bundle(game=game, options=options, packs=list(layers))


def as_file(bundle: Bundle) -> bytes:
    return json.dumps(
        bundle.model_dump(exclude={"challenge"} if bundle.challenge is None else None), ensure_ascii=False, indent=1
    ).encode()


def as_link(bundle: Bundle) -> str | None:
    """Return what follows `#/open/` in the link, or None if it would be too long."""
    content = bundle.model_dump_json(exclude={"format", "version"}, exclude_defaults=True).encode()
    text = f"{VERSION}.{urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip('=')}"
    return text if len(text) <= LONGEST_LINK and len(content) <= LARGEST_UNPACKED_LINK else None


def read_bundle(content: bytes) -> Bundle:
    """Read a file's bytes, or the text of a link."""
    if len(content) > LARGEST_PACK_MB * MEGABYTE:
        raise fault("bundle-too-large", kilobytes=LARGEST_PACK_MB * MEGABYTE // 1000)
    link = LINK.fullmatch(
        "".join(content.decode("utf-8-sig", "replace").split()) if len(content) < 5 * LONGEST_LINK else ""
    )
    text = unpacked(int(link[1]), link[2]) if link else content
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise fault("bundle-cut" if FORMAT.encode() in content or b"#/open" in content else "bundle-foreign") from None
    if not isinstance(fields, dict) or not (link or fields.get("format") == FORMAT):
        raise fault("bundle-foreign")
    if isinstance(fields.get("version"), int):
        check_version(fields["version"])
    try:
        return Bundle.model_validate(fields)
    except ValidationError as error:
        raise fault("bundle-field", field=str((*error.errors()[0]["loc"], "")[0])) from None


def check_version(version: int) -> None:
    if version > VERSION:
        raise fault("bundle-newer")


def unpacked(version: int, text: str) -> bytes:
    check_version(version)
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(f"{text}=="), LARGEST_UNPACKED_LINK + 1)
    except (ValueError, zlib.error):
        raise fault("bundle-cut") from None
    if len(content) > LARGEST_UNPACKED_LINK:
        raise fault("bundle-too-large", kilobytes=LARGEST_UNPACKED_LINK // 1000)
    if not unpacker.eof:
        raise fault("bundle-cut")
    return content
