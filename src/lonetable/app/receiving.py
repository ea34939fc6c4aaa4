"""Opening the rules or the challenge that a friend has sent."""

from contextlib import suppress
from dataclasses import replace

from pydantic import Field, ValidationError

from lonetable.app.application import Call
from lonetable.app.messages.lab import LONGEST_NAME
from lonetable.app.messages.lists import SavedPreset
from lonetable.app.messages.play import Started
from lonetable.app.messages.workshop import AcceptedRules, ChallengePreview, RulesPreview
from lonetable.app.packs import as_file as pack_as_file
from lonetable.app.packs import contents, name_in
from lonetable.app.playing import add_table
from lonetable.app.presets import save_preset
from lonetable.app.sending import name_of, own_layers, shipped_packs
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, BadPack
from lonetable.core.game import Game
from lonetable.kit.box import Box
from lonetable.kit.schemas import StrictModel
from lonetable.lab.experiment import changes
from lonetable.lab.labels import OptionLabels
from lonetable.packs.bundles import Bundle, read_bundle
from lonetable.packs.layers import JOINER, is_add_on, merge
from lonetable.packs.library import STANDARD, install_pack
from lonetable.packs.loading import load_game, load_with_pack, merged_pack
from lonetable.packs.sources import Source, find_sources
from lonetable.table.daily import against_bots, daily_deal, read_date
from lonetable.table.record import HUMAN
from lonetable.table.record_format import DealModel
from lonetable.table.table import Table


class Challenge(StrictModel):
    deal: DealModel
    seats: list[str] = Field(min_length=1, max_length=20)
    rules: int  # their revision


def accept_challenge(call: Call, content: bytes) -> Started:
    """Keep a challenge's packs, and start its deal. The player takes the seats that people had."""
    bundle = read_bundle(content)
    box = find_box(bundle.game)
    challenge, accepted = checked_challenge(box, bundle), accept_rules(call, content)
    game, deal = load_game(box.id, accepted["options"], files_allowed=False), challenge.deal.deal()
    seats = challenge.seats if HUMAN in challenge.seats else [HUMAN, *challenge.seats[1:]]
    is_daily = box.daily is not None and deal.date and bundle.packs == [STANDARD] and not deal.fixed
    if is_daily and (deal.key, game.options, seats) == (
        daily_deal(box, deal.date).key,
        load_game(box.id, box.daily or {}).options,
        against_bots(game.seats),
    ):
        table = Table.open(game, seats, pauses=True, deal=deal)
    else:
        table = Table.open(game, seats, pauses=True, deal=replace(deal, date=""))
    saved = add_table(call, table)
    return {"id": saved.id, "tokens": saved.tokens}


def checked_challenge(box: Box, bundle: Bundle) -> Challenge:
    try:
        challenge = Challenge.model_validate(bundle.challenge)
    except ValidationError:
        raise BadOption("challenge-damaged") from None
    if challenge.rules != box.revision:
        raise BadOption("challenge-other-rules", is_newer=challenge.rules > box.revision)
    if challenge.deal.date:
        read_date(challenge.deal.date)
    return challenge


def challenge_preview(box: Box, bundle: Bundle, lang: str) -> ChallengePreview:
    try:
        return {"to_beat": checked_challenge(box, bundle).deal.to_beat, "trouble": None}
    except BadOption as error:
        return {"to_beat": None, "trouble": error.words(lang, on_page=True)}


def preview_rules(call: Call, content: bytes) -> RulesPreview:
    """Describe a file or a link. It stores nothing."""
    return call.app.jobs.call("packs", preview, content, call.lang)


def accept_rules(call: Call, content: bytes) -> AcceptedRules:
    """Keep the packs of a file or a link, and its options as a preset if their name is free."""
    bundle, seats = call.app.jobs.call("packs", checked, content)
    box = find_box(bundle.game)
    layers = [layer if isinstance(layer, str) else install_pack(box, layer, "") for layer in bundle.packs]
    options = bundle.options | ({} if layers == [STANDARD] else {"pack": JOINER.join(layers)})
    if bundle.options and bundle.challenge is None and (name := name_of(bundle, call.lang)[:LONGEST_NAME]):
        with suppress(BadOption):
            save_preset(call, box.id, SavedPreset(name=name, options=options))
    return {"game": box.id, "options": options, "seats": seats}


def game_of(box: Box, bundle: Bundle) -> Game:
    """Check the packs as the files that they would be kept in, and set the game out."""
    if bundle.packs == [STANDARD]:
        return load_with_pack(box.id, bundle.options, load_game(box.id, {}).pack_data)
    if missing := [layer for layer in bundle.packs if isinstance(layer, str) and layer not in shipped_packs(box)]:
        raise BadOption("sent-pack-missing", pack=missing[0])
    sources = [
        find_sources(box, layer, files_allowed=False)[0]
        if isinstance(layer, str)
        else Source(f"{place}.toml", pack_as_file(box, layer))
        for place, layer in enumerate(bundle.packs, start=1)
    ]
    try:
        return load_with_pack(box.id, bundle.options, merged_pack(box, tuple(sources)))
    except BadPack as error:  # that fault's own advice is for someone who typed the layers
        raise BadOption("sent-add-ons-alone") if error.cause == "add-on-alone" else error from None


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
        "name": name_of(bundle, lang)
        or (name_in(game.pack_data.get("name"), lang) or "") * (bundle.packs != [STANDARD]),
        "settings": [labels.rules({name: value}) for name, value in changes(game).items()],
        "challenge": None if bundle.challenge is None else challenge_preview(box, bundle, lang),
        "contents": contents(box, game.pack_data, lang, added) if bundle.packs != [STANDARD] else None,
    }
