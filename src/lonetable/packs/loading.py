"""Loads a game with its standard pack, with packs and files in layers, or the pack that a record carries."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from lonetable.catalog import find_box
from lonetable.common.errors import BadPack
from lonetable.core.game import Game
from lonetable.kit.box import Box, PackData
from lonetable.kit.options import Option
from lonetable.packs.checking import check_layers, kinds_named
from lonetable.packs.errors import fault
from lonetable.packs.findings import Reading
from lonetable.packs.layers import ADD_ON, JOINER, is_add_on, lacking_sections, merge
from lonetable.packs.library import STANDARD, install_pack, pack_files, standard_data, standard_forms
from lonetable.packs.reading import check_heading, open_pack, read_pack
from lonetable.packs.sources import Source, find_sources


def load_game(game: str, given: Mapping[str, object], *, files_allowed: bool = True) -> Game:
    """Build a game from its options. The option `pack` is what `find_pack` takes."""
    box = find_box(game)
    options = dict(given)
    source = options.pop("pack", STANDARD) if box.read_pack else STANDARD
    if source == STANDARD:
        return box.set_out(options, *standard_pack(box))
    return load_with_pack(game, options, find_pack(box, source, files_allowed))


def find_pack(box: Box, source: object, files_allowed: bool = True) -> PackData:
    """Return the whole pack that a value names: ids or, where files are allowed, paths, with "+" between layers."""
    if source == STANDARD:
        return standard_pack(box)[0]
    sources = find_sources(box, source, files_allowed)
    try:
        return merged_pack(box, sources)
    except BadPack as error:
        if error.cause == "add-on-alone":
            error.facts |= {"pack": str(source), "layers": f"{STANDARD}{JOINER}{source}"}
        raise


def find_pack_or_add_on(box: Box, source: object, files_allowed: bool = True) -> PackData:
    """Do the same, but take an add-on alone too, and return it as it is."""
    (file, content), *others = find_sources(box, source, files_allowed)
    if others or content is None:
        return find_pack(box, source, files_allowed)
    return read_pack(file, content, box.id).checked()[1]


def layers_of(box: Box, source: object, files_allowed: bool = True) -> list[PackData | None]:
    """Return each layer's own data, or None for the standard pack."""
    sources = find_sources(box, source, files_allowed)
    return [
        None if content is None else layer.data
        for (_, content), layer in zip(sources, read_layers(box, sources), strict=True)
    ]


def keep_layers(box: Box, source: object) -> str:
    """Import the files among a value's layers, and return the value that names them all by id."""
    sources, kept = (
        find_sources(box, source, files_allowed=True),
        {path.name: pack for pack, path in pack_files(box).items()},
    )
    return JOINER.join(
        STANDARD if data is None else kept.get(file) or install_pack(box, data, file)
        for (file, _), data in zip(sources, layers_of(box, source), strict=True)
    )


def read_layers(box: Box, sources: Sequence[Source]) -> list[Reading]:
    layers: list[Reading] = []
    for file, content in sources:
        under = merge([layer.data for layer in layers]) if layers else {}
        layers.append(
            Reading(file, box, standard_data(box)) if content is None else open_pack(file, content, box.id, under)
        )
        layers[-1].checked()
    return layers


@lru_cache(maxsize=8)
def merged_pack(box: Box, sources: tuple[Source, ...]) -> PackData:
    """Read and check a pack's layers. It is cached, since the page names them again at each change in its form."""
    layers = read_layers(box, sources)
    whole = merge([layer.data for layer in layers])
    lacking = lacking_sections(box, whole)
    is_part = all(is_add_on(box, layer.data) for layer in layers) and (lacking or layers[0].data.get(ADD_ON))
    # A row that could not be read may be the very one that is lacking, so its fault comes first.
    if is_part and not any(layer.sheets and layer.sheets.faults for layer in layers):
        raise fault("add-on-alone", **kinds_named(box, lacking))
    if any(layer.is_open for layer in layers):
        check_layers(box, layers)
    for layer in layers:
        layer.checked()
    return whole


def manual_cards(pack_data: PackData) -> list[str]:
    """List the ids of cards with rules that the player applies by hand."""
    sections = [section for section in pack_data.values() if isinstance(section, dict)]
    return [
        name for section in sections for name, card in section.items() if isinstance(card, dict) and card.get("manual")
    ]


def load_with_pack(game: str, options: Mapping[str, object], pack_data: PackData) -> Game:
    box = find_box(game)
    return box.set_out(options, *stored_pack(box, json.dumps(pack_data)))


def standard_options(box: Box) -> Sequence[Option]:
    return box.options(standard_pack(box)[1])


def stored_options(box: Box, pack_data: PackData) -> Sequence[Option]:
    return box.options(stored_pack(box, json.dumps(pack_data))[1])


def settable(game: Game) -> dict[str, Option]:
    """Return all that `--set` takes for a game, by name: its options, and the figures on its pack's cards."""
    box = find_box(game.id)
    return {option.name: option for option in stored_options(box, game.pack_data)} | box.figures(game.pack_data)


def has_standard_pack(game: Game) -> bool:
    return game.pack_data in standard_forms(find_box(game.id))


@cache
def standard_pack(box: Box) -> tuple[PackData, Any]:
    if box.read_pack is None:
        return {}, None
    return standard_data(box), box.parse_pack(standard_data(box))


@lru_cache(maxsize=8)
def stored_pack(box: Box, text: str) -> tuple[PackData, Any]:
    """Parse a pack from its JSON. It is cached, so that the games played with one pack share it."""
    if box.read_pack and text == json.dumps(standard_data(box)):  # validating it again would slow the first page
        return standard_pack(box)
    pack_data = json.loads(text)
    check_heading(box, pack_data)
    return pack_data, box.parse_pack(pack_data)
