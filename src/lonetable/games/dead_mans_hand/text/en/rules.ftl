# Each line is a paragraph. `.rulings` are ours, where our sources are silent.

rules-goal = Two to four gangs of any factions meet in a street. The last gang on the table wins; or, by agreement, the one that removed the most reputation. The limit of 21 reputation is a recommendation.
    .title = The gunfight
    .rulings = Two gangs are placed as in the feud's final battle. In any scene, reputation removed decides after 30 turns, and all losing at once is a draw. Our source gives the scenes; the basic rules follow the game's public reference sheets, not its rulebook.
rules-table =
    One side chooses the town, and the other its end of the street. There is no grid: everything is measured.
    Walls stop movement and sight. Doors let both through, and windows only sight. Low obstacles are crossed for free, and a low fence gives no cover.
    .title = The table
    .rulings =
        The towns are our own, and a lot decides who chooses. The usual table is 90 by 120 cm and a base is 2.5 cm. Distances are flat and from edge to edge. Sight runs from centre to centre, all round, and is always mutual.
        A doorway, window, parapet or obstacle on that line, within 2 cm of the target, is cover. A roof sees over obstacles.
        Wagons and cattle bar the way. Barrels, crates, troughs, fences and furniture are low, unless the town says otherwise. A base may not stop on any obstacle.
        A model in a doorway has cover from both sides. To or from a roof, other buildings block sight. A balcony does not see beneath itself, and a parapet covers only those on its roof.
        In the open means on the ground, outdoors, and touching no cover.
        Models are placed group by group in their roster's order, the good side first unless the scene says otherwise, and never within 2 cm of an enemy. If earlier placing has left no legal ground, the scene's lesser rules give way.
rules-gangs =
    A gang spends reputation on models, within the limits that its faction sets for each rank.
    At least half carry pistols, and only half the citizens may carry long guns.
    .title = Gangs
    .rulings =
        The legends are our own. A legend fills a place of its rank at its own cost. A gang may have several, each once, in the single gunfight only.
        The Desperado gunhand's spare pistol replaces a jammed one for one action.
        The Lawmen's boss gets no nerve from seeing himself, but the Cowboys' boss may take the second card. For a shot into a brawl the queen and the ace are even, and the joker is odd. An Outlaw's test to keep his card adds no marker, and he can't take it when charged.
rules-cards =
    Each side has its own deck. A card dealt to a model is its place in the turn; a card in the hand is an action card. The 2 to 10 and the joker do the same for everyone, and the jack to ace are each gang's own.
    The other side may cancel a card by discarding one of the same value. A side that used any cards draws one at the turn's end.
    .title = Cards
    .rulings = The cards' effects are our own. A deck is one suit, a joker and a second 2 to 10, unless the scene says otherwise. It is reshuffled { $reshuffle ->
        [1] at each turn's end, unless the scene counts the cards
       *[other] when it runs out
    }. A cancel is final. One card may answer each move or shot.
rules-turn =
    Each side turns up a card and gives it to a model. The higher has the initiative and wins ties this turn; equal cards are settled by drawing again. Every other model is then dealt a card, and the side without the initiative may swap its first card with another of its own.
    Models act from the ace down. Each declares three actions, then does them: move, aim, shoot, reload, or recover to remove a marker.
    .title = A turn
    .rulings = The joker is { $joker_first ->
        [1] first
       *[other] last
    }. Only the kinds of action and their order are declared; one that has become impossible is lost, and a move or a shot may be skipped. An aim lasts until the activation ends.
rules-moving = A move is up to 10 cm along the path, round walls and models, and stays 2 cm from enemies unless it is a charge. Mounting or dismounting takes a move.
    .title = Moving
    .rulings = A horse moves 20 cm and stays outdoors. Stairs take one move. A horse or the stairs must be within 2 cm, and a loose horse is in nobody's way.
rules-shooting =
    Roll a d20 and add the model's skill, its aims and the range. 10 or less misses, 11 to 14 gives a marker, 15 to 18 a marker and a nerve test, and 19 or more puts the target out. A natural 1 empties the gun.
    A second shot is at −1 and a third at −2. Take 1 more for each of these: two moves by the shooter this turn, shooting from a horse, each marker on the shooter, each move by the target this turn, cover, a model in the way, and a boss shot at by anyone else. A mounted target is +1.
    .title = Shooting
    .rulings = Moves that are declared but still to come count against the shooter.
rules-nerve = For a nerve test, a d10 less the model's markers must reach its nerve. A natural 1 fails, and failing adds a marker.
    .title = Nerve
    .rulings =
        The marker that caused the test counts in it. A model with as many markers as its hits is out.
        Big Nerve, where the scene has it: at each turn's end a gang that has lost half its models tests its best model on the table, and loses if it fails. The best is the highest in rank, and then the one with fewest markers.
rules-interruptions =
    A model that has not acted may spend its card to interrupt.
    The target of a shot may duck back up to 10 cm. That shot is still taken at the old range, with the move and any cover counted.
    Once in an enemy's activation, a model may take one quick shot at it as it moves or shoots. Against a shooter it comes first at long range, and otherwise at the same moment. A charged model may do either, and loses its activation anyway.
    .title = Interruptions
    .rulings = A mover is shot at wherever on its path the shot is best. Ducking out of sight counts as cover. A move or a shot gets one interruption, after any card. The range that counts for who fires first is the interrupter's.
rules-brawls = A charge is a move into contact, and can't be a model's third. A pair fights once a turn, and neither can shoot.
    .title = Brawls
    .rulings =
        Each rolls a d10, adds its brawl and takes off its markers. The loser takes the difference in markers.
        They fight on contact or when the first of them acts, which ends that activation. Instead it may break off with a move and a nerve test, and fights if that fails. If a card stops that move, it is still in the brawl.
rules-many-gangs = In the single gunfight three or four gangs may meet, each for itself, until one is left.
    .title = Three and four gangs
    .rulings =
        Each takes an edge of the table, and the gang that chose the town picks last. Equal cards act round the table from the side with the initiative, and only sides that tie for it draw again.
        A move or a shot is offered to each rival in turn, the target's side first, and still gets one card and one interruption in all. Any rival may cancel a card.
        A gang that fails Big Nerve leaves the table, and the rest play on. A model that is put out counts for the last rival that harmed it; one that ran counts for nobody.
rules-stories = A story is several scenes on one town. Each scene can also be played alone.
    .title = Stories
    .rulings =
        The last scene decides the story; if it is drawn, the scenes won do.
        Where a scene ends at so many losses, the side that took them loses. A side with nobody left always loses.
        Hidden, reserve and jailed models count as in the game. Even groups are filled by turns in the roster's order, and the best models are the highest in rank.
rules-objectives =
    Some scenes are won by freeing a friend, carrying off the loot, getting away, reaching a place, holding a building or lasting so many turns. Each scene says which.
    .title = Objectives and latecomers
    .rulings =
        Freeing a prisoner or taking the loot is one declared action, from within 5 cm and with no outer wall between. A freed model acts from the next turn. The loot slows nobody, and lies where its carrier fell.
        A model leaves by the road with a move that takes its whole base off the table, at that end of the street itself. It is no loss to its side.
        A hidden model acts in the turn in which it steps out, and must step out if no friend is on the table. A card that calls the reserve can be cancelled, and the reserve acts from the next turn.
rules-scenes = These scenes belong to no story.
    .title = Other scenes
    .rulings = The standoff is our own short gunfight to learn on.
rulings-jailbreak =
    Our source has lost all three scenes' endings, and gives no places for the last two, so those are ours. The six cattle block movement and give cover.
    It defines drunkenness for this story but never says who is drunk. Nobody is, unless a house rule makes it the bad side.
rulings-feud =
    In the reckoning our source gives no places. The duellists' marks are ours, and the rest may start anywhere.
    In the final battle, within 10 cm of each other means in one chain, and any of the half that need not be in the open may start in cover on the ground.
rulings-stranger =
    Our source has lost the welcome's endings, so those are ours. "At one end" is within 30 cm of it.
    In the ambush each side brings at least four models, and a group is a chain with links of 10 cm or less.
    In the showdown a stranger who fell is back. If the good side has no gunhand, others make up its 13 reputation and come in at its own end in turn 2, so the reserve never passes 8. The best two stand on their own half, and their aces win ties. The card that calls the reserve is a jack to an ace.
rulings-raid = This story is our own.
rules-duel =
    Each duellist has a row of six face-down cards, one for each round, and sees only the present one. A face-up card goes on it. Then, the good side first, each takes another or stands, which needs 12 or more. Aces are 1 or 11, pictures 10, and over 21 is bust.
    The higher total shoots first, with the difference as its only modifier, and equal totals shoot together. Against a bust you shoot at +4, and the bust does not shoot. 21 adds +2. Nobody runs out of ammo.
    It ends when one is out. After six rounds, more markers lose.
    .title = The duel
    .rulings = The lower total fires back at +0 if still in. Against a bust you must still draw to 12, and two busts mean no shot. A natural 1 is a plain miss, and markers and nerve tests work as usual. There are no action cards or gang rules, and finished rounds' cards are reshuffled when a deck ends.

table-gangs = The gangs' own rules
table-legends = Legends
table-tricks = Action cards
table-weapons = Weapons
head-terms = Name; What it does
head-ranks = Rank; Rep.; Hits; Nerve; Shoot; Brawl; In a gang; Weapons
head-legends = Name; Gang; Rank; Weapon; Reputation; Knack
