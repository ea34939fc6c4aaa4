odds-exact = With best play you survive { $chance } of such fights. This is exact.
odds-estimate = This fight is too large to work out exactly. Played by rules of thumb { $fights ->
        [one] { $fights } time
       *[other] { $fights } times
    }, it was survived in { $chance } (95% interval: { $low } to { $high }). Best play does no worse.
odds-shot = A shot
    .miss = A miss: { $chance }
    .one_marker = One marker: { $chance }
    .two_markers = Two markers: { $chance }
    .out = Out of action: { $chance }
odds-duel = You hold { $total }. Exact chances against the other hand as it is now, with whole decks:
    .stand = Stand: ahead { $ahead }, level { $level }, behind { $behind }
    .take = Take a card: ahead { $ahead }, level { $level }, behind { $behind }, bust { $bust }
    .too-low = Nobody may stand under { $least }.
odds-monster = { $hero } against { $card }, to the end in one turn, with the best use of points and cards. This is exact.
    .win = The monster is beaten: { $chance }
    .die = The hero dies: { $chance }
    .break_off = The hero can no longer beat it, and must break off: { $chance }
odds-threat = { $hero }, one try at the threat of { $card }. This is exact.
    .pass = Passed: { $chance }
odds-encounter = { $hero } enters { $card }, which has no ward, and gets past any hazard untouched. This is exact.
    .encounter = An encounter: { $chance }

error-odds-other-game = There are no odds to ask for in { $game }. Choose dead-and-alive, dungeon or dead-mans-hand.
error-odds-other-flag = { $flag } means nothing in { $game }. Choose from: { $flags }.
error-odds-missing-flag = { $flag } is missing. Give it, with a whole number from { $low } to { $high }.
error-odds-too-many = There can be { $most } weapons and { $most } companions at most. Leave some out.
error-odds-missing-choice = { $flag } is missing. Choose from: { $choices }.
error-odds-other-question = { $flag } does not go with { $subject }. Leave one of them out.
error-odds-no-question = Say what to work out, with one of: { $flags }.
error-odds-item-again = A hero can't hold that many of { $item }. Leave one out.
error-odds-no-room = There is no room for { $item }: this hero's limits are { $treasures } for treasures and { $boons } for boons. Leave something out.
error-odds-fight-too-large = This fight is too long to work out exactly: the limit is { $most } positions. Ask with fewer items, or less life, glory or peril.
error-odds-missing-cards = { $flag } is missing. Give its cards, such as 10,7 or K,A.
error-odds-card-twice = { $flag } names a card twice, but a duellist's deck has one of each. Correct it.
error-odds-bust = { $flag } adds up to { $total }, which is a bust and ends the round. Leave a card out.
error-odds-no-such-duel = No face-down card fits what the other shows. Check --shown and --stood.
