# Each line is a paragraph. `.rulings` are ours, where our sources are silent.

rules-goal = Two gangs of up to 21 reputation meet in a street, each with five cards in hand. The last gang on the table wins; or, by agreement, the one that removed more reputation.
    .title = The gunfight
    .rulings =
        The gangs are placed as in the feud's final battle. In any scene, reputation removed decides after 30 turns, and both losing at once is a draw. Our source gives the scenes; the basic rules follow the game's public reference sheets, not its rulebook.
        The standoff is our own short gunfight to learn on: a boss and up to three others, 12 reputation a side, placed in turn within 48 cm of their own end. The good boss and then the bad one open the first turn, and as the second starts the good side draws two cards and the bad three.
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
        Models are placed in their roster's order, the good side first unless the scene says otherwise, and enemies at least 15 cm apart. If earlier placing has left no legal ground, the scene's lesser rules give way.
rules-gangs =
    A gang has one boss, at most one gunhand, two or more dudes, and up to four citizens for Lawmen and Desperados or two for the others.
    At least half carry pistols. Lawmen and Outlaws may give two dudes shotguns, the others one, and only half the citizens may carry long guns.
    .title = Gangs
    .rulings =
        The legends are our own. A legend fills a place of its rank at its own cost: one to a gang, in the single gunfight only.
        The Desperado gunhand's spare pistol replaces a jammed one for one action.
        The Lawmen's boss gets no nerve from seeing himself, but the Cowboys' boss may take the second card. For a shot into a brawl the queen and the ace are even, and the joker is odd. An Outlaw's test to keep his card adds no marker, and he can't take it when charged.
rules-cards =
    Each side has its own deck. A card dealt to a model is its place in the turn; a card in the hand is an action card. The 2 to 10 and the joker do the same for everyone, and the jack to ace are each gang's own.
    The other side may cancel a card by discarding one of the same value. A side that used any cards draws one at the turn's end.
    .title = Cards
    .rulings = The cards' effects are our own. A deck is one suit and a joker in the first scenes and the street fight, and has a second 2 to 10 elsewhere. A cancel is final. One card may answer each move or shot.
rules-turn =
    Each side turns up a card and gives it to a model. The higher has the initiative and wins ties this turn; equal cards are settled by drawing again. Every other model is then dealt a card, and the side without the initiative may swap its first card with another of its own.
    Models act from the ace down. Each declares three actions, then does them: move, aim, shoot, reload, or recover to remove a marker.
    .title = A turn
    .rulings = The joker is last. Only the kinds of action and their order are declared; one that has become impossible is lost, and a move or a shot may be skipped. An aim lasts until the activation ends.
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
        Big Nerve, in the single game and third scenes: at each turn's end a gang that has lost half its models tests its best model on the table, and loses if it fails. The best is the highest in rank, and then the one with fewest markers.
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
rules-stories = A story is three scenes on one town. The first scene's winner has one more card in the other two. Each scene can also be played alone.
    .title = Stories
    .rulings =
        The third scene decides the story; if it is drawn, the scenes won do. Our source has lost the lists of endings for all three jailbreak scenes and the stranger's first, so those endings are ours.
        Where a scene ends at so many losses, the side that took them loses.
        Hidden, reserve and jailed models count as in the game. Even groups are filled by turns in the roster's order, and a group is a chain with links of 10 cm or less.
rules-jailbreak =
    The quarrel: two dudes and two cards a side. Each dude draws a card, and they are placed from the lowest, in the open: the first within 10 cm of the saloon's door, and opponents 15 to 25 cm apart. Decks are not reshuffled, and the scene ends when one can't deal.
    The street fight: 8 reputation with no model above 3, and three cards. By consent a herd stands in the street, 30 to 45 cm from the centre.
    The rescue: 21 reputation and six cards, with one bad dude in jail. The good side names the end of the street for the escape, 45 cm or more from the jail.
    .title = Jailbreak
    .rulings =
        The quarrel also ends when a side is out. Fewer losses win, then fewer markers. Friends start within 10 cm of each other, and the cards drawn for placing are shuffled back.
        In the street fight the good side starts within 15 cm of the jail and the bad of the saloon. A side that has lost half its models loses; if a deck runs out twice, reputation removed decides. The six cattle block movement and give cover.
        In the rescue the good side starts within 20 cm of the jail, and the bad of the other end. A friend in the jail within 5 cm of the prisoner frees him for one action. Until then he can't be attacked, and he acts from the next turn, with a pistol. The bad side wins when he leaves the table by that end of the street itself, and the good when he is out; a wipe-out or Big Nerve ends it too.
        Our source defines drunkenness for this story but never says who is drunk. Nobody is, unless a house rule makes it the bad side.
rules-feud =
    The duel comes first, and has its own rules.
    The reckoning: 15 reputation, or 13 for a side whose duellist went out, no bosses, and four cards. The higher reputation places first. A dude with a pistol on each side is its duellist, placed last; in the first turn only they act, with one shot each. It ends when a side has lost two models.
    The final battle: 21 reputation and five cards. The larger gang places its surplus and one more, then they take turns. All start 15 cm or more from any edge, within 45 cm of their own, within 10 cm of each other and 30 cm from enemies; at least half are in the open, 5 cm or more from friends. One may start raised, in cover and apart. It ends by a wipe-out or Big Nerve.
    .title = Feud
    .rulings =
        The duellists stand in mid-street, 20 cm apart. The rest start indoors on their own half, two to a building unless the gang needs more room. In the duellists' turn no cards are played and nobody interrupts.
        In the final battle, within 10 cm of each other means in one group, and any of the half that need not be in the open may start in cover on the ground.
rules-duel =
    Each duellist has a row of six face-down cards, one for each round, and sees only the present one. A face-up card goes on it. Then, the good side first, each takes another or stands, which needs 12 or more. Aces are 1 or 11, pictures 10, and over 21 is bust.
    The higher total shoots first, with the difference as its only modifier, and equal totals shoot together. Against a bust you shoot at +4, and the bust does not shoot. 21 adds +2. Nobody runs out of ammo.
    It ends when one is out. After six rounds, more markers lose.
    .title = The duel
    .rulings = The lower total fires back at +0 if still in. Against a bust you must still draw to 12, and two busts mean no shot. A natural 1 is a plain miss, and markers and nerve tests work as usual. There are no action cards or gang rules, and finished rounds' cards are reshuffled when a deck ends.
rules-stranger =
    A warm welcome: a gunhand, who may ride, with two cards against three drunk dudes with one. They start at one end, within 5 cm of each other and 10 cm of a building or fence, and he 15 to 25 cm off. He draws two initiative cards while more than one foe stands, and his deck is not reshuffled. The drunk have two actions and go last among equal cards, until their first loss.
    The ambush: 21 reputation and five cards, with no gunhand for the good side if he fell. The good start in four even groups: three in the open over 30 cm apart, and one on a ground floor at least 20 cm from them. The bad boss waits in an empty building, and the rest start at least 15 cm from the occupied one. In the first turn only three good models get cards; the others are surprised: they act last and can't interrupt. The boss takes no part until the turn after a loss. Three good or two bad out end it.
    The showdown: 21 reputation and five cards, but the good side starts with only its boss, its gunhand and a dude. The bad side places first, in two groups with links of 5 cm: the large one in the open within 10 cm of the centre, and the small one within 10 cm of the far edge. The best two good models face the large group in the open at 20 to 30 cm, and count as aces in the first turn, when the small group sits out. From the second turn a hidden third may step out, at least 20 cm from enemies. A gang card discarded at a turn's end, unless it is cancelled, brings the rest in at the far end, mounted if they wish; after the third turn they come anyway.
    .title = Stranger
    .rulings =
        The welcome is a draw if the stranger's deck ends. He wins when all three are out, or the last fails a nerve test at a turn's end. "At one end" is within 30 cm of it.
        In the ambush each side brings at least four models, the plotters make three groups, and the occupied building is the one with the good side's group.
        In the showdown the small group is the last third of the roster, and at least two. A stranger who fell in either earlier scene stays away. With no gunhand a second dude starts, and the reputation left joins the reserve.
        The best two stand on their own half, and their aces win ties. A gang card is a jack to an ace, and the rest come in within 10 cm of the edge. With no friend left on the table, the hidden man must step out.

table-gangs = The gangs' own rules
table-legends = Legends
table-tricks = Action cards
table-weapons = Weapons
head-terms = Name; What it does
head-ranks = Rank; Reputation; Hits; Nerve; Shoot; Brawl; Weapons
head-legends = Name; Gang; Rank; Weapon; Reputation; Knack
