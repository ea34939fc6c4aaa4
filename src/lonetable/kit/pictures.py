"""A card's own picture. A pack holds it as a `data:` address, small enough for one cell of a spreadsheet."""

import re
from base64 import b64decode
from io import BytesIO
from typing import Annotated

from pydantic import AfterValidator
from pydantic_core import PydanticCustomError

MOST_BYTES = 24_000  # as text it is a third longer, and a cell holds 32,767 characters
LONGEST_SIDE = 512
ADDRESS = re.compile(r"data:image/(png|jpeg|webp);base64,((?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2,3}={1,2})?)")
SIGNATURES = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "webp": rb"(?s)RIFF....WEBP"}
LIMITS = {"kilobytes": MOST_BYTES // 1000, "side": LONGEST_SIDE}


def check_picture(address: str) -> str:
    import imagesize  # it is slow to load, and few packs have pictures

    if len(address) > 2 * MOST_BYTES:
        raise PydanticCustomError("picture-large", "", LIMITS)
    found = ADDRESS.fullmatch(address)
    content = b64decode(found[2]) if found and len(found[2]) % 4 == 0 else b""
    sides = imagesize.get(BytesIO(content)) if found and re.match(SIGNATURES[found[1]], content) else (0, 0)
    if min(sides) <= 0:
        raise PydanticCustomError("picture-kind", "")
    if len(content) > MOST_BYTES or max(sides) > LONGEST_SIDE:
        raise PydanticCustomError("picture-large", "", LIMITS)
    return address


Picture = Annotated[str, AfterValidator(check_picture)]
