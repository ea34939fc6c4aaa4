print = Print
print-title = Print and play
print-contents = { $game ->
        [dead-and-alive] A city sheet to draw on, the tables and the rules.
        [dungeon] Every card with its back, hero sheets, tokens and the rules.
       *[other] Four decks and the legends, rosters, scene sheets, markers and the rules.
    }
print-paper = Paper
print-low-ink = Low ink
print-low-ink-help = Line drawings on white, instead of colour.
print-open = Open the printout
