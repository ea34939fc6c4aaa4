"""Sending a game's rules and packs to a friend, and opening what a friend has sent."""

from contextlib import suppress

from lonetable.app.application import Call
from lonetable.app.messages.base import Download, GameWithOptions
from lonetable.app.messages.lab import LONGEST_NAME
from lonetable.app.messages.lists import SavedPreset
from lonetable.app.messages.workshop import AcceptedRules, RulesPreview, Sending, SentRules
from lonetable.app.packs import as_file as pack_as_file
from lonetable.app.packs import contents, name_in
from lonetable.app.presets import save_preset
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption
from lonetable.common.letters import slug
from lonetable.common.qr import qr_code
from lonetable.core.game import Game
from lonetable.kit.box import Box, PackData
from lonetable.lab.experiment import changes
from lonetable.lab.labels import OptionLabels
from lonetable.packs.bundles import EXTENSION, Bundle, as_file, as_link, bundled, read_bundle
from lonetable.packs.layers import JOINER, is_add_on, merge
from lonetable.packs.library import STANDARD, install_pack
from lonetable.packs.loading import layers_of, load_game, load_with_pack, merged_pack
from lonetable.packs.sources import Source

LONGEST_CODE = 1500  # characters. A larger QR code is hard to read from a phone's screen.


def send_rules(call: Call, body: Sending) -> SentRules:
    bundle = bundle_of(body)
    text = as_link(bundle)
    link = text and f"{body.address}#/open/{text}"
    code = qr_code(link) if link and len(link) <= LONGEST_CODE else None
    return {"name": name_of(bundle, call.lang), "link": link, "code": code}


def rules_file(call: Call, body: GameWithOptions) -> Download:
    bundle = bundle_of(body)
    return Download(
        f"{slug(name_of(bundle, call.lang)) or bundle.game}{EXTENSION}", "application/json", as_file(bundle)
    )


def preview_rules(call: Call, content: bytes) -> RulesPreview:
    """Describe a file or a link. It stores nothing."""
    return call.app.jobs.call("packs", preview, content, call.lang)


def accept_rules(call: Call, content: bytes) -> AcceptedRules:
    """Keep the packs of a file or a link, and its options as a preset if their name is free."""
    bundle, seats = call.app.jobs.call("packs", checked, content)
    box = find_box(bundle.game)
    layers = [layer if isinstance(layer, str) else install_pack(box, layer, "") for layer in bundle.packs]
    options = bundle.options | ({} if layers == [STANDARD] else {"pack": JOINER.join(layers)})
    if bundle.options and (name := name_of(bundle, call.lang)[:LONGEST_NAME]):
        with suppress(BadOption):
            save_preset(call, box.id, SavedPreset(name=name, options=options))
    return {"game": box.id, "options": options, "seats": seats}


def bundle_of(body: GameWithOptions) -> Bundle:
    game, box = load_game(body.game, body.options, files_allowed=False), find_box(body.game)
    layers = layers_of(box, body.options.get("pack", STANDARD), files_allowed=False) if box.read_pack else [None]
    return bundled(box.id, changes(game), layers)


def own_layers(bundle: Bundle) -> list[PackData]:
    return [layer for layer in bundle.packs if isinstance(layer, dict)]


def name_of(bundle: Bundle, lang: str) -> str:
    return f" {JOINER} ".join(filter(None, (name_in(layer.get("name"), lang) for layer in own_layers(bundle))))


def game_of(box: Box, bundle: Bundle) -> Game:
    """Check the packs as the files that they would be kept in, and set the game out."""
    if not own_layers(bundle):
        return load_with_pack(box.id, bundle.options, load_game(box.id, {}).pack_data)
    sources = [
        Source(STANDARD, None) if isinstance(layer, str) else Source(f"{place}.toml", pack_as_file(box, layer))
        for place, layer in enumerate(bundle.packs, start=1)
    ]
    return load_with_pack(box.id, bundle.options, merged_pack(box, tuple(sources)))


def checked(content: bytes) -> tuple[Bundle, int]:
    bundle = read_bundle(content)
    return bundle, game_of(find_box(bundle.game), bundle).seats


def preview(content: bytes, lang: str) -> RulesPreview:
    bundle = read_bundle(content)
    box, own = find_box(bundle.game), own_layers(bundle)
    game = game_of(box, bundle)
    labels = OptionLabels(game, lang)
    added = merge(own) if own and all(is_add_on(box, layer) for layer in own) else None
    return {
        "game": box.id,
        "name": name_of(bundle, lang),
        "settings": [labels.rules({name: value}) for name, value in changes(game).items()],
        "contents": contents(box, game.pack_data, lang, added) if own else None,
    }
