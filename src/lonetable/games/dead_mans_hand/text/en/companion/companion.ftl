error-companion-tap = "{ $tap }" is not possible now. Load the game again to see what is.

## A scene's set-up. Each line is one to tick.

set-up-town = Lay out a town of 90 by 120 cm, with the street along its length. One side chooses the town, and the other its end.
set-up-same-town = Keep the same town, and take the models and markers off it.
set-up-deck = { $kind ->
        [duel] Each side shuffles one suit with no joker ({ $size } cards), and lays six cards face down in a row.
        [half] Each side shuffles its deck: one suit and a joker ({ $size } cards).
       *[full] Each side shuffles its deck: one suit, a joker and a second 2 to 10 ({ $size } cards).
    }
set-up-hand = The { NAME($gang) } draw a hand of { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }{ $extra ->
        [0] {""}
       *[other] , with the one that they won
    }.
set-up-battle =
    The larger gang places its surplus and one more, then take turns. Equal gangs draw lots.
    Place 15 cm or more from any edge, within 45 cm of your own, and 30 cm or more from enemies.
    Keep the gang in one chain with links of 10 cm or less. One model may start raised, covered and apart.
    At least half stand in the open, 5 cm or more from friends.
set-up-standoff = Draw lots, and place in turn, within 48 cm of your own end.
set-up-jailbreak-1 =
    The saloon and the jail stand within 30 cm of the centre.
    Draw a card for each dude, redraw ties, and place them from the lowest. Then shuffle the cards back.
    The first stands within 10 cm of the saloon's door. All are in the open, friends within 10 cm and opponents 15 to 25 cm apart.
set-up-jailbreak-2 =
    If both agree, stand six cattle in the street, 30 to 45 cm from the centre.
    The good side places within 15 cm of the jail.
    The bad side places within 15 cm of the saloon, and 15 cm or more from enemies.
set-up-jailbreak-3 =
    Put the prisoner in the jail's cell.
    The good side names the end of the street for the escape, 45 cm or more from the jail.
    The good side places within 20 cm of the jail.
    The bad side places within 20 cm of the other end, and 15 cm or more from enemies.
set-up-feud-1 = Stand the two duellists in the street, 20 cm apart.
set-up-feud-2 =
    The side with more reputation places first. Equal sides draw lots.
    Place all but the duellist in buildings on your own half, in ones and twos, 15 cm or more from enemies.
    Place the duellists last, in mid-street and 20 cm apart.
set-up-stranger-1 =
    The three dudes stand in the open within 30 cm of one end, within 5 cm of each other and 10 cm of a building or fence.
    The stranger stands in the open, 15 to 25 cm from them. He may ride.
set-up-stranger-2 =
    The good side makes four even groups. Three stand in the open, over 30 cm apart.
    The fourth is on a ground floor, 20 cm or more from the others.
    The bad boss waits in an empty building.
    The rest of the bad side stand in three even groups, 15 cm or more from enemies and from the occupied building.
set-up-stranger-3 =
    The large bad group stands in the open within 10 cm of the centre, within 5 cm of each other.
    The small bad group stands within 10 cm of the far edge, as close together.
    The best two good models stand in the open on their own half, 20 to 30 cm from the large group.
    Keep the hidden man and the reserve off the table.
