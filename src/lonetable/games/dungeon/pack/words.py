"""The words of Dungeon's cells, with the Russian that a spreadsheet may use for each."""

from lonetable.kit.sheets import Words

SCORES = {"melee": "бой", "magic": "магия, магию", "speed": "скорость"}
RESOURCES = {
    "life": "здоровье, здоровья, жизнь, жизни, жизней",
    "glory": "слава, славы, славу",
    "peril": "риск, риска",
    "points": "очки, очко, очка, очков",
}
TREASURES = {"treasures": "сокровища, сокровище, сокровищ"}

TRIGGERS = Words("triggers", {
    "always": "всегда", "use": "применить", "gain": "получение", "turn": "ход", "enter": "вход", "quiet": "тишина",
    "fight": "схватка", "hit": "попадание", "hurt": "ранение", "tie": "ничья", "kill": "убийство",
    "retreat": "отступление", "pass": "успех", "fail": "провал", "quest": "задание", "dying": "при смерти",
    "arrive": "прибытие", "miss": "промах",
})  # fmt: skip
CLAUSES = Words("clauses", {"once": "раз за ход, раз в ход", "if": "если", "and": "и", "not": "не", "pay": "за"})
FORKS = Words("forks", {"or": "или", "test": "проверка", "then": "тогда", "else": "иначе"})
CONDITIONS = Words("conditions", RESOURCES | {"level": "уровень"} | TREASURES | {
    "vs": "против", "fighting": "в схватке, в бою", "attacking": "атакует", "defending": "защищается",
    "foe-wounded": "враг ранен", "wounded": "ранен", "cursed": "проклят", "escorting": "сопровождает",
    "warded": "под оберегом", "in-room": "в комнате", "in-passage": "в проходе", "at-entrance": "у входа",
    "round": "круг", "die": "кубик", "foe-die": "кубик врага", "every": "каждый", "using": "бросок на",
    "in": "местность", "with": "несёт",
})  # fmt: skip
EFFECTS = Words("effects", SCORES | {
    "locks": "замки", "traps": "ловушки", "pits": "ямы", "quests": "задания", "danger": "опасность", "damage": "урон",
    "harm": "вред", "price": "цена", "bounty": "награда", "no-retreat": "без отступления",
    "glory": RESOURCES["glory"], "peril": RESOURCES["peril"], "points": RESOURCES["points"], "wards": "обереги, оберег",
    "heal": "лечение", "wound": "рана, раны", "strike": "удар", "mend": "лечение врага",
    "escort-wound": "рана подопечному", "banish": "изгнание", "cleanse": "очищение", "loot": "добыча",
    "lose-treasure": "потеря сокровища", "restock": "новый товар", "discard": "сброс", "recall": "возврат",
    "warp-any": "перенос", "warp-room": "перенос в комнату", "warp-passage": "перенос в проход",
    "shift-turn": "поворот", "shift-move": "сдвиг", "shift-swap": "обмен",
    "treasure-slots": "места сокровищ", "boon-slots": "места преимуществ", "foe-melee": "бой врага",
    "foe-magic": "магия врага", "foe-speed": "скорость врага", "foe-life": "здоровье врага",
    "mend-waiting": "отдых врагов", "prevent": "защита", "reroll": "переброс", "set-ward": "поставить оберег",
    "lift-ward": "снять оберег", "portal": "портал", "attach": "прикрепить", "detach": "открепить",
})  # fmt: skip
BREEDS = Words("breeds", {
    "undead": "нежить, нежити", "beast": "зверь, зверя, зверей", "spirit": "дух, духа, духов",
    "construct": "истукан, истукана, истуканов", "human": "человек, человека, людей", "demon": "демон, демона, демонов",
    "dragon": "дракон, дракона, драконов", "giant": "великан, великана, великанов",
})  # fmt: skip
TERRAINS = Words("terrains", {
    "forest": "лес", "swamp": "болото", "mountain": "горы", "water": "вода", "desert": "пустыня", "plain": "равнина",
    "snow": "снега", "cave": "пещера", "ruins": "руины", "road": "дорога",
})  # fmt: skip
CATEGORIES = Words("categories", {
    "weapon": "оружие", "armour": "доспех", "shield": "щит", "helmet": "шлем", "cloak": "плащ", "boots": "обувь",
    "ring": "кольцо", "amulet": "амулет", "mount": "скакун", "familiar": "питомец",
})  # fmt: skip
HOSTS = Words("hosts", {"monster": "чудовище, монстр", "location": "локация"})
LOCATIONS = Words("locations", {"entrance": "вход", "passage": "проход", "room": "комната"})
DOORS = Words("doors", {"wall": "стена", "open": "проём, открыто", "locked": "замок, заперто", "trapped": "ловушка"})
HAZARDS = Words("hazards", {"pit": "яма", "trap": "ловушка", "fight": "бой, схватка"})
THREATS = Words("threats", SCORES | {"die": "кубик"})
QUESTS = Words(
    "quests", {"slay": "убить", "escort": "проводить", "search": "найти", "threat": "испытание", "sacrifice": "жертва"}
)
SACRIFICES = Words("sacrifices", {name: RESOURCES[name] for name in ("glory", "life", "peril")} | TREASURES)
