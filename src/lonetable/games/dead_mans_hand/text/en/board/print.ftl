print-contents-dead-mans-hand = Four decks and the legends, rosters, scene sheets, markers and the rules.
