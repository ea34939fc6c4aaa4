# A scene's text is made from its clauses. Each word of `pack/vocabulary.py` has a message here.

side-name = { $side ->
        [good] the good side
        [bad] the bad side
       *[each] each side
    }
side-loses = { side-losing } loses
side-losing = { $side ->
        [good] the good side
        [bad] the bad side
       *[each] a side
    }
side-playing = { $side ->
        [good] Good:{" "}
        [bad] Bad:{" "}
       *[each] {""}
    }
count-models = { $count ->
        [one] { $count } model
       *[other] { $count } models
    }
count-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## The cast

cast-line = { side-name }: { $cast }.
cast-points = up to { $count } reputation
cast-fixed-points = { cast-points }
cast-cards = { count-cards } in hand
cast-only = { $count ->
        [one] one { NAME($rank) }
       *[other] { $count } of the rank of { NAME($rank) }
    }
cast-fewest = at least { count-models }
cast-most = at most { count-models }
cast-none-above = no model above { $count }
cast-no-rank = no { NAME($rank) }
cast-legends = legends allowed

## Groups

group-name = { $side ->
        [good] the good side's{" "}
        [bad] the bad side's{" "}
       *[each] each side's{" "}
    }{ $role ->
        [none] { $who }
       *[other] { $role }
    }
group-whole = { group-name }{ $explained ->
        [0] {""}
       *[other] {" "}({ $who })
    }
group-line = { $when ->
        [two-gangs] with two gangs,{" "}
        [more-gangs] with three or four gangs,{" "}
       *[any] {""}
    }{ group-whole }{ $late ->
        [1] , on coming in
       *[other] {""}
    }: { $where }.
group-role = { $side ->
        [good] the good side's
        [bad] the bad side's
       *[each] each side's
    } { $who } is the { $role }.
who-rest = { $alone ->
        [1] models
       *[other] other models
    }
who-even = { who-rest }, in { $count } even groups
who-any-even = { who-rest }, in as many even groups as it likes
who-rank = { NAME($rank) }
who-pistol-dude = dude with a pistol
who-best = { $count ->
        [one] best model left
       *[other] best { $count } models
    }
who-one-in = one model in { $count }
who-smaller = two or more models, and half at most
who-last-third = last third, and at least two
who-all-but = any that leave { $count } reputation for the rest

place-what = { $what ->
        [own-end] its own end of the table
        [other-end] the opposite end of the table
        [road] the road out of town
        [far-end] the end opposite the road
        [centre] the table's centre
        [edge] the table's edge
        [wall] a building or a fence
        [occupied] a building that holds enemies
        [enemy] an enemy
        [every-enemy] every enemy
        [group] its group
        [whole-group] all of its group
        [other-groups] the other groups
        [another-group] another group
        [building] the { NAME($thing) }
        [door] the { NAME($thing) }'s door
       *[role] the { $thing }
    }
where-first = the first { $rule }
where-anywhere = anywhere
where-within = within { $most } cm of { place-what }
where-beyond = { $least } cm or more from { place-what }
where-over = over { $least } cm from { place-what }
where-between = { $least } to { $most } cm from { place-what }
where-own-half = on its own half
where-open = in the open
where-half-open = at least half in the open and 5 cm or more from friends
where-chain = all but one on the ground in a chain with links of 10 cm or less
where-indoors = on a ground floor
where-one-building = on the ground floor of one building
where-empty-building = in a building that holds no enemy
where-inside = in the { NAME($thing) }
where-back-room = in the { NAME($thing) }'s { $thing ->
        [jail] cell
       *[other] back room
    }
where-facing = in mid-street, face to face and { $least } cm apart
where-ride = mounted if wished

enters-held = { group-name } can't act or be attacked until freed. A friend within 5 cm does that for one action.
enters-waits-for-turn = { group-name } can't act or be attacked before turn { $number }.
enters-waits-for-loss = { group-name } can't act or be attacked until the turn after that side's first loss.
enters-hidden = { group-name } may step out of hiding as any turn starts, from turn { $number } on.
enters-arrives = { group-name } will come onto the table as turn { $number } starts.
enters-called = A jack, queen, king or ace, discarded at a turn's end, calls { group-name }. After turn { $number } they come anyway.

## Rules

rule-gangs = Up to { $count } gangs may play.
rule-duel = Draw towards 21. The higher total shoots first, with the difference as its bonus. Against a bust you shoot at +4, and 21 adds +2.
    .goal = Shoot the other down, or have fewer markers after six rounds.
rule-half-decks = Each deck is one suit and a joker.
rule-central = The { NAME($thing) } stands within { $most } cm of the centre.
rule-new-town = The town may be laid out anew.
rule-herd = By agreement, six cattle stand in the street, 30 to 45 cm from the centre.
rule-lowest-card = Each model draws a card, and ties draw again. They are placed from the lowest, and the cards are shuffled back.
rule-higher-first = The side with more reputation places first. Equal sides draw lots.
rule-by-turns = The largest gang places its surplus and one more, and then the gangs take turns. Equal gangs draw lots.
rule-drunk = { side-name } is drunk until its first loss: two actions each, and last among equal cards.
rule-may-be-drunk = By agreement, { rule-drunk }
rule-one-shot = In the first turn only the { $role } of each side acts, with one shot. No cards are played, and nobody interrupts.
rule-surprise = In the first turn { side-name } gets only { count-cards } for its models. The rest are surprised: they act last and can't interrupt.
rule-aces = In the first turn { side-name } draws no initiative cards, and all its models count as aces.
rule-bosses-first = The bosses open the first turn, the good one first.
rule-late-cards = As turn { $number } starts, { side-name } draws { count-cards }.
rule-draws-two = The { $role } draws two initiative cards and keeps one, while more than one foe stands.
rule-road = { side-name } names an end of the street as the road out of town, { $least } cm or more from the { NAME($thing) }.
rule-own-road = The road out of town is at { side-name }'s end of the street.
rule-leave = Any model of { side-name } may leave the table by the road.
rule-role-leaves = The { $role } may leave the table by the road.
rule-loot = The loot lies in the { NAME($thing) }. A model of { side-name } within 5 cm takes it for one action, and drops it if put out.

## Endings. `.goal` is the short form, for the top of the screen.

ending-wipe-out = A side that has nobody left loses.
    .goal = Shoot down or drive off all your enemies.
ending-big-nerve = Once it has lost half its models, { side-losing } tests Big Nerve at each turn's end, and loses if it fails.
ending-last-runs = { side-name }'s last model tests its nerve at each turn's end, and runs if it fails.
    .goal = { $side ->
        [good] Bad: put them all out, or see the last one run. Good: do it first.
       *[bad] Good: put them all out, or see the last one run. Bad: shoot first.
    }
ending-losses = { side-loses } when { $count } of its models { $count ->
        [one] is
       *[other] are
    } out.
    .goal = { $side ->
        [good] Bad: put { $count } out of action.
        [bad] Good: put { $count } out of action.
       *[each] Put { $count } of the other side out of action.
    }
ending-half-lost = { side-loses } when half its models are out.
    .goal = { $side ->
        [good] Bad: put half the enemy out of action.
        [bad] Good: put half the enemy out of action.
       *[each] Put half of the other side out of action.
    }
ending-key-out = { side-loses } if its { $role } is put out.
ending-escape = { side-name } wins when its { $role } leaves by the road.
    .goal = { side-playing }get the { $role } out of town by the road.
ending-get-away = { side-name } wins once it has { count-models } away by the road.
    .goal = { side-playing }get { count-models } out of town by the road.
ending-carry = { side-name } wins when the loot is carried off by the road.
    .goal = { side-playing }take the loot and carry it off by the road.
ending-reach-building = { side-name } wins once it has { count-models } inside the { NAME($thing) }.
    .goal = { side-playing }get { count-models } into the { NAME($thing) }.
ending-reach-end = { side-name } wins once it has { count-models } within 10 cm of the opposite end of the table.
    .goal = { side-playing }get { count-models } to the other end of the table.
ending-hold = { side-name } wins by holding the { NAME($thing) } for { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    } in a row: at a turn's end it has a model inside, and the enemy has none.
    .goal = { side-playing }hold the { NAME($thing) } for { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    } in a row.
ending-last = { side-name } wins at the end of turn { $number }.
    .goal = { side-playing }hold out for { $number ->
        [one] { $number } turn
       *[other] { $number } turns
    }.
deck-runs-out = If { side-losing }'s deck runs out{ $count ->
        [1] {""}
        [2] {" "}twice
       *[other] {" "}{ $count } times
    }
ending-deck-draw = { deck-runs-out }, it is a draw.
ending-deck-losses = { deck-runs-out }, the scene ends: fewer losses win, and then fewer markers.
    .goal = Lose fewer models, or else take fewer markers.
ending-deck-reputation = { deck-runs-out }, reputation removed decides.
ending-by-points = By agreement, the gang that removed the most reputation wins, whoever is left.

## What carries over to a later scene

carry-card = { $previous ->
        [1] Each scene's winner starts the next
       *[other] The first scene's winner starts the others
    } with { $count ->
        [one] { $count } more card
       *[other] { $count } more cards
    } in hand.
carry-more-points = The winner of the scene before has { $count } more reputation in scene { $number }.
carry-fewer-points = A side whose { $role } fell has { $count } less reputation in scene { $number }.
carry-no-rank = A side whose { $role } fell has no { NAME($rank) } in scene { $number }.
carried-card = The { NAME($gang) } start with { $count ->
        [one] { $count } more card
       *[other] { $count } more cards
    } in hand.
carried-more-points = The { NAME($gang) } muster { $points } reputation instead of { $usual }.
carried-fewer-points = The { NAME($gang) } have lost their { $role }, and muster { $points } reputation instead of { $usual }.
carried-no-rank = The { $role } has fallen, so the { NAME($gang) } have no { NAME($rank) } in the next scene.

## The checklist for a real table

set-up-town = Lay out a town, with the street along the table's length. { $gangs ->
        [2] One side lays it out, and the other picks its end.
       *[other] One gang lays it out, and the gangs pick their edges of the table in turn, that one last.
    }
set-up-same-town = Keep the same town, and take the models and markers off it.
set-up-buildings = The town needs: { $names }.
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
       *[other] , with what they won
    }.
