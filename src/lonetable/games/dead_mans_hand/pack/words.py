"""The words of Dead Man's Hand's cells, with the Russian that a spreadsheet may use for each."""

from lonetable.kit.sheets import Words

GANGS = Words("gangs", {"lawmen": "законники", "cowboys": "ковбои", "outlaws": "бандиты", "desperados": "десперадо"})
VALUES = Words("values", {"j": "валет, в", "q": "дама, д", "k": "король, к", "a": "туз, т", "joker": "джокер"})
EFFECTS = Words("effects", {
    "extra-move": "рывок", "recover": "передышка", "rally": "сплочение", "sharpen": "меткость", "pierce": "навылет",
    "wrestle": "борьба", "draw": "добор", "townsman": "местный", "scare": "испуг", "dynamite": "динамит",
    "hurry": "спешка", "delay": "задержка", "trip": "подножка", "halt": "остановка", "bite": "укус",
    "spoil": "помеха", "misfire": "осечка", "jam": "заклинивание",
})  # fmt: skip
RANKS = Words("ranks", {"boss": "босс", "gunhand": "заместитель", "dude": "боец", "citizen": "горожанин"})
WEAPONS = Words("weapons", {"pistol": "пистолет", "rifle": "винтовка", "repeater": "карабин", "shotgun": "дробовик"})
KNACKS = Words("knacks", {
    "quick-draw": "быстрая рука", "marksman": "меткий", "brawler": "драчун", "fleet": "быстроногий",
    "fanning": "беглый огонь", "lucky": "везучий", "slippery": "вёрткий", "tough": "крепкий",
})  # fmt: skip
BUILDINGS = Words("buildings", {
    "saloon": "салун", "jail": "тюрьма", "bank": "банк", "store": "лавка", "stable": "конюшня", "church": "церковь",
    "hotel": "гостиница", "house": "дом",
})  # fmt: skip
OBSTACLES = Words("obstacles", {
    "barrels": "бочки", "crates": "ящики", "wagon": "повозка", "trough": "поилка", "fence": "забор", "cattle": "скот",
    "counter": "стойка", "table": "стол",
})  # fmt: skip
FACINGS = Words("facings", {"north": "север", "east": "восток", "south": "юг", "west": "запад"})
ROOFS = Words("roofs", {"pitched": "скатная", "flat": "плоская", "balcony": "балкон"})
PARTS = Words("parts", {
    "front": "спереди", "back": "сзади", "left": "слева", "right": "справа", "stairs": "лестница",
    "ladder": "приставная", "bars": "решётка",
})  # fmt: skip
SIDES = Words("sides", {"good": "хорошие", "bad": "плохие", "any": "любая", "each": "каждая"})
SUITS = Words("suits", {"spades": "пики", "hearts": "черви", "clubs": "трефы", "diamonds": "бубны"})
SPECIAL_RULES = Words("special-rules", {
    "steadied": "при боссе", "relief": "перевязка", "second-card": "вторая карта", "grit": "стойкость",
    "shifty": "увёртливость", "trade": "обмен", "reckless": "безрассудство",
})  # fmt: skip
