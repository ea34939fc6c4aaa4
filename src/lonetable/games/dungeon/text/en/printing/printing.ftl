dg-setting-out = Setting out
dg-set-up =
    Each player takes a hero's card, a hero sheet and a token. You also need a six-sided die and a pencil.
    Put the Entrance in the middle of the table. Sort the other cards by their backs, and shuffle each deck. Guardians are in no deck: take one out when a quest or a location names it.
    { $boss ->
        [1] These cards are for the boss variant, so consumables have the peril deck's back.
       *[other] These cards are for the classic variant, so consumables have the glory deck's back. The boss variant has its own printout.
    }
dg-finale = Set aside the minion, { $minion }, and the boss, { $boss }.
dg-attachments = An attachment that is drawn stays on that location, or goes to the next monster met there; draw another card. One that another card names is in no deck.
dg-signs = The signs on the cards
dg-deck = { $deck ->
        [hero] Hero
        [location] Location
        [quest] Quest
        [peril] Peril
        [glory] Glory
       *[guardian] Guardian
    }
dg-monster = { $role ->
        [boss] Boss
        [guardian] Guardian
       *[monster] Monster
    }
dg-breed = { $breed }
dg-price = Price
dg-level = Level
dg-hero = Hero
dg-hero-sheets = Hero sheets
dg-wounds = Wounds, for monsters and escorts
