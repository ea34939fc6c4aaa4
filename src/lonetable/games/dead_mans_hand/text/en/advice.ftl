## Odds beside a choice

odds-shot = { $brawl ->
        [1] If the card picks the enemy and not your friend, it is { $chance }
       *[other] { $chance }
    } to hit. With the nerve test: { $one_marker }% one marker, { $two_markers }% two, { $out }% out.
odds-hit = { $chance } to beat their present hand, { $bust } to go bust.
odds-stand = { $chance } to beat their present hand, { $level } to tie.

advice-method = The chance is an estimate from the models left, their markers and the shots they threaten, by a formula fitted to games between bots; in a story the last scene decides. It allows for the level of a bot that you face, and takes a person for a Master. The margin was measured by playing positions out. It assumes the strongest choice, and a weaker one lowers it by the harm that it is expected to give away. In a duel each call is worked out on its own.

## Why a choice is the best

reason-fire = { $name } has a target from here, and by standing still spends no action on moving.
reason-fire-and-move = { $name } can fire from here and still move, which is −1 to be hit for the rest of the turn.
reason-move-and-fire = { $has_shot ->
        [1] Moving first lets { $name } pick a better spot to fire from
       *[other] { $name } has no shot from here, so must move before firing
    }{ $away ->
        [1] , and a move is left to get away.
       *[other] .
    }
reason-reload = { $name } can't fire until the gun is reloaded.
reason-recover = { $name } has { $markers ->
        [one] a marker
       *[other] { $markers } markers
    }, and each one removed is one more hit that can be borne.
reason-run = { $goal ->
        [cell] { $name } is needed at the cell, and moving gets there soonest.
        [loot] { $name } is needed at the loot, and moving gets there soonest.
        [place] The scene is won by getting there, and { $name } is among the nearest.
        [hiding] The scene hangs on { $name }, who is safest out of sight for now.
        [road] The gang needs { $name } out of town.
       *[enemy] { $has_shot ->
            [1] The shots from here are worth less to { $name } than a new position.
           *[other] { $name } has no shot from here, so the actions are best spent on moving.
        }
    }
reason-free = { $name } can let the prisoner out, and the gang wins if he gets away.
reason-take = { $name } can take the loot, which the gang must carry off.
reason-brawl = Breaking off takes a nerve test, and { $name } does better to fight on.
reason-firing-spot = From there { $name } has { $hit }% to hit { $other_name }.
reason-safer = { $threats ->
        [0] No enemy has a shot at { $name } there without moving.
        [one] Only one enemy has a shot at { $name } there, against { $earlier } here.
       *[other] Only { $threats } enemies have a shot at { $name } there, against { $earlier } here.
    }
reason-cover = There { $name } is in cover from every enemy who has a shot.
reason-closer = There { $name } is { $cm } cm nearer to { $goal ->
        [cell] the cell
        [loot] the loot
        [place] the goal
        [road] the way out
       *[enemy] the enemy
    }.
reason-moving-target = Each move is −1 to shots at { $name } for the rest of the turn.
reason-stay = No move gives { $name } more than it risks.
reason-charge = { $name } has { $wins }% to win the first round of the brawl{ $ready ->
        [1] , and the charge costs { $other_name } an activation.
       *[other] , and { $other_name } can't shoot while it lasts.
    }
reason-leave = The gang wins as soon as { $name } leaves town.
reason-mount = On a horse { $name } moves 20 cm at a time.
reason-dismount = On foot { $name } shoots better, is harder to hit and can go indoors.
reason-shoot = This shot stands to do the most harm: { $hit }% to hit and { $out }% to put out { $other_name }{ $ready ->
        [1] , who has yet to act.
       *[other] .
    }
reason-hold-fire = No shot from here stands to gain anything.
reason-quick = A shot now, at { $hit }% to hit { $other_name }, is worth more than what { $name } could do later.
reason-duck-shot = Ducking back makes { $name } harder to hit, and that is worth the activation.
reason-duck-charge = { $name } loses the activation anyway, and ducking back may avoid the brawl.
reason-play = { NAME($trick) } is worth more now than in your hand{ $replaced ->
        [1] , and you will draw a new card at the turn's end.
       *[other] .
    }
reason-cancel = Stopping { NAME($trick) } is worth the card that it costs you.
reason-no-cancel = Their card does less harm than yours is worth.
reason-no-reply = No reply gains as much as the card or the activation that it would cost.
reason-no-change = Nothing on offer is better than leaving things as they are.
reason-early = It is a high card, and { $name } has the most to gain by acting early.
reason-late = It is a low card, and { $name } loses the least by acting late.
reason-sooner = It lets { $name } act sooner.
reason-later = { $name } can afford to act later.
reason-redraw = A second card may let { $name } act sooner, and you can keep the first.
reason-activate = Of those with equal cards, { $name } has the most to gain by going first.
reason-relieve = With { $markers } of { $hits } markers, { $name } gains the most by losing one.
reason-must-hit = You can't stand on { $total }: it takes 12.
reason-hit = Your { $total } beats the other hand as it is now { $ahead }% of the time, and a better one is worth the { $bust }% risk of a bust.
reason-stand = Your { $total } beats the other hand as it is now { $ahead }% of the time, and another card would bust { $bust }% of the time.
reason-more-guns = It brings more of your gang into the fight.
reason-gang = At the ranges that this scene starts from, these models fire the most and bear the most hits for their points.
reason-place = This place best combines a line of fire with safety from the enemies on the table so far.
reason-set-up = The adviser sees little between these choices, and this one is as good as any to start with.
reason-only = There is nothing else to do.
