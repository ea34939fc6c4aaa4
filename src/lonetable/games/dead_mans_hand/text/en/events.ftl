## Set-up

event-chooser = { $quick ->
        [1] The lot puts the { NAME($gang) } at the north end.
       *[other] The lot gives the { NAME($gang) } the choice of town.
    }
event-town = { $dealt ->
        [1] A new town is laid out, number { $town }.
       *[other] The town is { NAME($town) }.
    }
event-end = The { NAME($gang) } take the { NAME($end) } { $gangs ->
        [2] end
       *[other] edge
    }.
event-scene = { $title }. { $story } { $goal }
event-scene-over = { $why }. { $gang ->
        [none] It is a draw
       *[other] The { NAME($gang) } take the scene
    }. { $story }
event-mustered = The { NAME($gang) } ride in: { $count ->
        [one] { $count } model
       *[other] { $count } models
    }, reputation { $points }.
    .rule = gangs
event-places-first = The { NAME($gang) } place first.
event-placed = { $name } { $late ->
        [1] joins the fight
       *[other] takes position
    }.
event-placing-card = { $name } draws: { $card_name }{ $tie ->
        [1] , a tie, and draws again
       *[other] {""}
    }.
    .rule = objectives
event-herd = A herd has stopped in the street.
event-split = The { NAME($gang) } put { $count } in the smaller group.
event-groups = The { NAME($gang) } make { $count ->
        [one] { $count } group
       *[other] { $count } groups
    }.
event-road = The way out of town is to the { NAME($end) }.
    .rule = objectives

## Cards

event-reshuffled = The { NAME($gang) } shuffle their discards.
event-drew = The { NAME($gang) } draw a card{ $held ->
        [0] {""}
       *[other] , and hold { $held }
    }.
event-drew-seen = You draw { NAME($trick) } ({ $card_name }).
event-played = The { NAME($gang) } play { NAME($trick) } ({ $card_name }). { $rules }
    .tip = A played card can be cancelled by discarding one of the same value from the hand.
    .rule = cards
event-singled-out = It is played on { $name }.
event-cancelled = The { NAME($gang) } cancel it with their own { $card_name }.
    .rule = cards
event-hurried = { $name } will go next.
event-delayed = { $name } will go last.
event-hindered = { $name } { $effect ->
        [trip] stumbles and gets nowhere
        [halt] is stopped short
        [jam] pulls the trigger on a jammed gun
       *[other] gets only a click
    }.

## Initiative

event-turn = Turn { $round }.
    .rule = turn
event-turned-up = The { NAME($gang) } turn up: { $card_name }.
event-dealt = { $name } gets: { $card_name }.
event-tie-break = To break the tie the { NAME($gang) } draw: { $card_name }.
event-initiative = The { NAME($gang) } have the initiative.
    .tip = Models act from the ace down. The side with the initiative wins ties.
    .rule = turn
event-swapped = { $name } and { $other_name } swap cards.
event-second-card = { $name } draws a second card: { $card_name }.
event-kept = { $name } keeps: { $card_name }.
event-traded = { $name } gets a card from the hand, { $card_name }, in place of the { $taken_name }.
    .rule = gangs
event-surprised = { $name } is caught by surprise.
    .rule = objectives
event-bosses-first = The two bosses draw first.
    .rule = goal
event-aces = All the { NAME($gang) } count as aces this turn.
    .rule = objectives

## Actions

event-activated = { $name } acts.
    .tip = Each card in your hand says when to play it: before your model declares, or as an enemy moves or shoots.
    .rule = cards
event-declared = { $name } declares: { $actions }.
    .rule = turn
event-skipped = { $name } lets an action go.
event-action-lost = { $name } loses { $actions_count ->
        [one] an action
       *[other] { $actions_count } actions
    } that can't be done: { $actions }.
    .tip = Actions are declared ahead, and one that has become impossible is lost.
    .rule = turn
run-way = { $way ->
        [forward] advances
        [back] falls back
       *[across] shifts
    }
run-place = { $where ->
        [enters] gets into the { NAME($landmark) }
        [indoors] moves inside the { NAME($landmark) }
        [roof] moves along the top of the { NAME($landmark) }
        [obstacle] { run-way } to the { NAME($landmark) }
        [wall] { run-way } to the wall of the { NAME($landmark) }
        [nowhere] { run-way } in the open
       *[open] { run-way } in the open by the { NAME($landmark) }
    }
run-threats = { $count ->
        [1] { $first }
        [2] { $first } and { $second }
       *[other] { $count } enemies
    }
event-moved = { $name } moves.
    .run = { $name } { run-place }{ $danger ->
        [exposed] , in range of { run-threats }
        [covered] , in cover
        [escaped] , out of the line of fire
       *[none] {""}
    }.
event-climbed = { $name } takes the stairs.
    .rule = moving
event-charged = { $name } charges { $other_name }.
    .rule = brawls
event-mounted = { $name } swings into the saddle.
    .rule = moving
event-dismounted = { $name } dismounts.
event-aimed = { $name } takes aim: +{ $aims }.
event-reloaded = { $name } { $gun ->
        [empty] clears the jam, and must still reload
       *[other] reloads
    }.
event-changed-weapon = { $name } draws a spare pistol.
event-recovered = { $name } removes { $count ->
        [one] { $count } marker
       *[other] { $count } markers
    }, with { $markers ->
        [0] none
       *[other] { $markers }
    } left.

## Shooting

shot-sum = { $parts_count ->
        [0] { $roll }
       *[other] { $roll } { $added } = { $sum } ({ $why })
    }
event-takes-aim = { $name } draws on { $other_name }{ $both ->
        [1] , with both barrels
       *[other] {""}
    }.
event-shot = { $name } { $result ->
        [miss] misses { $other_name }
        [marker] hits { $other_name }
        [nerve] hits { $other_name } hard
       *[out] shoots { $other_name } down
    }: { shot-sum }.
    .tip = On a d20, 11 gives a marker, 15 a nerve test too, and 19 puts the target out.
    .rule = shooting
event-struck = { $name } { $result ->
        [miss] is missed
        [marker] is hit
        [nerve] is hit hard
       *[out] is struck down
    }: { shot-sum }.
    .rule = shooting
event-victim = Into the brawl: { $card_name }, so the bullet is for { $other_name }.
    .rule = gangs
event-out-of-ammo = { $name } is out of ammo.
    .tip = A natural 1 empties the gun until the model spends an action to reload.
    .rule = shooting
event-marked = { $name } is hurt: { $markers } of { $hits } markers.
    .tip = Each marker is −1 to shots, nerve and brawls, and too many put a model out. The recover action removes one.
    .rule = nerve
event-out = { $name } is out of action.
event-sobered = The { NAME($gang) } sober up fast.
nerve-sum = { $modifier ->
        [0] { $roll }
       *[other] { $roll } { $added } = { $sum }
    } against { $nerve }
nerve-tip = In a nerve test a d10, less the model's markers, must reach its nerve. After a hit, failing adds a marker.
event-nerve-held = { $name }'s nerve holds: { nerve-sum }.
    .tip = { nerve-tip }
    .rule = nerve
event-nerve-failed = { $name }'s nerve fails: { nerve-sum }.
    .tip = { nerve-tip }
    .rule = nerve
event-big-nerve = The gang looks to { $name }: will it stand?
    .tip = A gang that has lost half its models tests its nerve at each turn's end, and runs if it fails.
    .rule = nerve

## Interruptions and brawls

event-quick-shot = { $name } takes a quick shot at { $other_name }{ $first ->
        [1] {""}
       *[other] , at the same moment
    }.
    .rule = interruptions
event-ducking = { $name } ducks back.
    .rule = interruptions
event-kept-card = { $name } keeps the card, and will still act.
    .rule = gangs
event-breaking-off = { $name } tries to break off.
    .rule = brawls
event-brawl-roll = { $name } swings: { $modifier ->
        [0] { $roll }
       *[other] { $roll } { $added } = { $sum }
    }.
    .rule = brawls
event-brawl-won = { $name } beats { $other_name } by { $margin }.
    .tip = The loser of a brawl takes the difference in markers.
    .rule = brawls
event-brawl-tied = Neither gives way.

## Scenes

event-freed = { $name } opens the cell, and { $other_name } is free.
    .rule = objectives
event-took = { $name } has the loot.
    .rule = objectives
event-dropped = The loot lies where { $name } fell.
    .rule = objectives
event-holding = { $turns ->
        [0] The { NAME($gang) } no longer hold the { NAME($building) }.
       *[other] The { NAME($gang) } hold the { NAME($building) }: turn { $turns } of { $needed }.
    }
    .rule = objectives
event-fled = The { NAME($gang) } have had enough, and leave the table.
    .rule = many-gangs
event-escaped = { $name } is out of town and away.
event-stirred = { $name } comes out to see to it himself.
    .rule = objectives
event-called = The { NAME($gang) } send for help with their { $card_name }.
    .rule = objectives
event-reinforced = The rest of the { NAME($gang) } ride in.
event-duel-round = Round { $round } of 6.
    .rule = duel
event-hole = { $name } looks at the next card in the row.
event-hole-seen = Your face-down card: { $card_name }.
event-shown = { $name } gets: { $card_name }.
event-hit = { $name } takes another.
event-stood = { $name } stands.
event-bust = { $name } is bust with { $total }; the hidden card was: { $card_name }.
    .rule = duel
event-total = { $name } shows { $total }; the hidden card was: { $card_name }.
    .rule = duel
