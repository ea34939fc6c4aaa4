"""Sending a game's rules and packs, or a challenge, to a friend."""

from dataclasses import asdict, replace

from lonetable.app.application import Call
from lonetable.app.messages.base import Download, GameWithOptions
from lonetable.app.messages.workshop import Addressed, Sending, SentRules
from lonetable.app.packs import name_in, stored_pack_id
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption
from lonetable.common.letters import slug
from lonetable.common.qr import qr_code
from lonetable.kit.box import Box, PackData
from lonetable.lab.experiment import changes
from lonetable.packs.bundles import EXTENSION, Bundle, as_file, as_link, bundled
from lonetable.packs.layers import JOINER
from lonetable.packs.library import FEATURED, STANDARD, packs_in, supplied_packs
from lonetable.packs.loading import layers_of, load_game
from lonetable.table.record import HUMAN

LONGEST_CODE = 1500  # characters. A larger QR code is hard to read from a phone's screen.


def send_rules(call: Call, body: Sending) -> SentRules:
    return linked(bundle_of(body), body.address, call.lang)


def linked(bundle: Bundle, address: str, lang: str) -> SentRules:
    text = as_link(bundle)
    link = text and f"{address}#/open/{text}"
    code = qr_code(link) if link and len(link) <= LONGEST_CODE else None
    return {"name": name_of(bundle, lang), "link": link, "code": code}


def rules_file(call: Call, body: GameWithOptions) -> Download:
    return filed(bundle_of(body), call.lang)


def filed(bundle: Bundle, lang: str) -> Download:
    return Download(f"{slug(name_of(bundle, lang)) or bundle.game}{EXTENSION}", "application/json", as_file(bundle))


def send_challenge(call: Call, game_id: str, body: Addressed) -> SentRules:
    return linked(challenge_of(call, game_id), body.address, call.lang)


def challenge_file(call: Call, game_id: str) -> Download:
    return filed(challenge_of(call, game_id), call.lang)


def challenge_of(call: Call, game_id: str) -> Bundle:
    """Bundle a finished game's rules and packs with its deal."""
    with call.app.games.open(game_id) as saved:
        table, seats = saved.table, saved.table.record.seats
        if table.state.outcome is None:
            raise BadOption("challenge-unfinished")
        score = table.narrator(call.lang).score(table.state, seats.index(HUMAN)) if HUMAN in seats else None
        deal = replace(table.deal_so_far(), to_beat=score["total"] if score else None)
    box, game = table.box, table.game
    pack = stored_pack_id(box, game.pack_data) if box.read_pack else STANDARD
    bundle = bundled(box.id, changes(game), layers_to_send(box, pack) if pack else [game.pack_data])
    return bundle.model_copy(update={"challenge": {"deal": asdict(deal), "seats": seats, "rules": box.revision}})


def bundle_of(body: GameWithOptions) -> Bundle:
    game, box = load_game(body.game, body.options, files_allowed=False), find_box(body.game)
    return bundled(box.id, changes(game), layers_to_send(box, body.options.get("pack", STANDARD)))


def layers_to_send(box: Box, pack: str) -> list[str | PackData]:
    """Name the layers that come with the game, and give the data of the others."""
    if box.read_pack is None:
        return [STANDARD]
    names, shipped = [name.strip() for name in pack.split(JOINER)], shipped_packs(box)
    layers = zip(names, layers_of(box, pack, files_allowed=False), strict=True)
    return [name if data is None or name in shipped else data for name, data in layers]


def shipped_packs(box: Box) -> set[str]:
    return {STANDARD, *supplied_packs(box)} - packs_in(box.folder / FEATURED).keys()


def own_layers(bundle: Bundle) -> list[PackData]:
    return [layer for layer in bundle.packs if isinstance(layer, dict)]


def name_of(bundle: Bundle, lang: str) -> str:
    return f" {JOINER} ".join(filter(None, (name_in(layer.get("name"), lang) for layer in own_layers(bundle))))
