"""A pack's own names and nouns, in the forms that the game's messages ask for."""

from lonetable.common.wording import Names, Wording, wording
from lonetable.games.dead_and_alive.rules.things import ZOMBIES, Pack

PACKAGE = "lonetable.games.dead_and_alive"
ANY_ENEMY = "enemy"
# Each Russian form of an enemy's noun, with the field of a pack's name that gives it.
RUSSIAN_FORMS = {"noun": "ru", "gen": "gen", "plural": "ru_plural", "many": "gen_plural"}


def pack_names(pack: Pack, lang: str) -> Names:
    """Collect the pack's names. One given in a single language serves both, unless the game's text has its own."""
    own = wording(lang, PACKAGE)
    names: dict[str, dict[str, str]] = {}
    for thing, given in pack.names.items():
        is_ours = own.maybe(f"name-{thing}") and thing not in (ZOMBIES.id, "title", "story")
        if name := given.get(lang) or (not is_ours and (given.get("en") or given.get("ru"))):
            forms: dict[str, str] = {
                form: given[form] for form in ("acc", "ins", "gender") if form in given and lang == "ru"
            }
            names[thing] = {"": name, **forms}
    for enemy in pack.enemies:
        if enemy in names or enemy != ZOMBIES.id:
            name = names.get(enemy, {"": enemy})[""]
            names[enemy] = {"": name} | nouns(own, name, pack.names.get(enemy, {}))
    if pack.is_themed or usual_foe(pack) != ZOMBIES.id:
        names["zombie"] = {"": names.get(usual_foe(pack), {"": own.name(ANY_ENEMY)})[""]}
    if pack.is_themed:
        names.setdefault("story", {"": own.say("plain-story")})
    for item in pack.items.values():
        if item.loaded and (item.loaded.id in names or not own.maybe(f"name-{item.id}")):
            forms = names.get(item.loaded.id, {"": item.loaded.id})
            names[item.id] = {
                form: text if form == "gender" else own.say("pack-empty-weapon", weapon=text)
                for form, text in forms.items()
            }
    return names


def nouns(own: Wording, name: str, given: dict[str, str]) -> dict[str, str]:
    """Return an enemy's forms. Russian sentences need four, of a masculine noun; without those they say «враг»."""
    if own.lang != "ru":
        return {"plural": given.get("plural") or (f"{name}s" if name.isascii() else name)}
    is_declined = given.get("gender", "m") == "m" and all(field in given for field in RUSSIAN_FORMS.values())
    forms = {form: given[field] if is_declined else own.name(ANY_ENEMY, form) for form, field in RUSSIAN_FORMS.items()}
    counted = {"one": forms["noun"], "few": forms["gen"], "several": forms["many"]}
    return forms | {form: noun if is_declined else f"{noun} ({name})" for form, noun in counted.items()}


def usual_foe(pack: Pack) -> str:
    """Return whose noun the rules use: the only kind of enemy that there is, or else just "enemy"."""
    kinds = pack.enemies_met() or [ZOMBIES]
    return kinds[0].id if len(kinds) == 1 else ANY_ENEMY
