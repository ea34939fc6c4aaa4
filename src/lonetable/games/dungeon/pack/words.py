"""The words of Dungeon's cells, with the Russian that a spreadsheet may use for each."""

from lonetable.kit.sheets import Words

SCORES = {"melee": "бой", "magic": "магия", "speed": "скорость"}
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
})  # fmt: skip
CLAUSES = Words("clauses", {"once": "раз за ход, раз в ход", "if": "если", "and": "и", "not": "не", "pay": "за"})
CONDITIONS = Words("conditions", RESOURCES | {"level": "уровень"} | TREASURES | {
    "vs": "против", "fighting": "в схватке, в бою", "attacking": "атакует", "defending": "защищается",
    "foe-wounded": "враг ранен", "wounded": "ранен", "cursed": "проклят", "escorting": "сопровождает",
    "warded": "под оберегом", "in-room": "в комнате", "in-passage": "в проходе", "at-entrance": "у входа",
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
})  # fmt: skip
BREEDS = Words("breeds", {
    "undead": "нежить, нежити", "beast": "зверь, зверя, зверей", "spirit": "дух, духа, духов",
    "construct": "истукан, истукана, истуканов", "human": "человек, человека, людей", "demon": "демон, демона, демонов",
    "dragon": "дракон, дракона, драконов", "giant": "великан, великана, великанов",
})  # fmt: skip
LOCATIONS = Words("locations", {"entrance": "вход", "passage": "проход", "room": "комната"})
DOORS = Words("doors", {"wall": "стена", "open": "проём, открыто", "locked": "замок, заперто", "trapped": "ловушка"})
HAZARDS = Words("hazards", {"pit": "яма", "trap": "ловушка", "fight": "бой, схватка"})
THREATS = Words("threats", SCORES | {"die": "кубик"})
QUESTS = Words(
    "quests", {"slay": "убить", "escort": "проводить", "search": "найти", "threat": "испытание", "sacrifice": "жертва"}
)
SACRIFICES = Words("sacrifices", {name: RESOURCES[name] for name in ("glory", "life", "peril")} | TREASURES)
