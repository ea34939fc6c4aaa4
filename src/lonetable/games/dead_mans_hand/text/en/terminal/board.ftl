dm-turn = Turn { $round }, first: { $gang }
dm-then = Then: { $actions }
dm-odds = Hit { $hit }%, out { $out }%.
dm-swap = Swap { $model }
dm-quick = Quick { $model } { $hit }/{ $out }%
dm-tally = Turns: { $round }. Reputation removed: { $scores }.
dm-objective = { $kind ->
        [last] Turns left: { $left }
        [hold] { $name } held: { $done }/{ $needed }
        [reach-building] { $name } reached: { $done }/{ $needed }
        [reach-end] At the far end: { $done }/{ $needed }
        [escape] { $role }: model { $models }
        [carry] { $carrier ->
            [0] The loot lies at $
           *[other] Model { $carrier } has the loot
        }
       *[get-away] Out of town: { $done }/{ $needed }
    }
dm-nothing = Nothing has "{ $words }" in its name.
dm-duel = { $state ->
        [bust] bust
        [stood] stands
       *[drawing] {""}
    }
dm-model = { $who }, { $rank }, { $weapon }, markers { $markers } of { $hits }, at { $point }{ $level ->
        [1] , up top
       *[other] {""}
    }{ $mounted ->
        [1] , mounted
       *[other] {""}
    }.
dm-card =
    .joker = Jo
    .j = J
    .q = Q
    .k = K
    .a = A
# A rank has four letters at most, and a gun one.
dm-short =
    .boss = boss
    .gunhand = gunh
    .dude = dude
    .citizen = cit
    .pistol = p
    .rifle = r
    .repeater = e
    .shotgun = s
dm-letter =
    .move = M
    .aim = A
    .shoot = S
    .reload = L
    .recover = R
    .take = T
    .free = O
dm-type =
    .move = At { $point }. Or: move { $model } to X,Y. ↑7+: 7 cm, cover
    .place = Or type: place { $model } at X,Y. + cover # inside
    .gang = Or type your own: gang boss dude:shotgun dude
    .declare = M move A aim S shoot L reload R recover O open
dm-help =
    .street = The street: north is up. Numbers are models, underlined on a roof. # is a building, drawn in a taller window with gaps for doors; o is low cover, = stairs, h a horse and x a fallen model. ! marks a building to reach or hold, $ the loot, and arrows the way out.
    .rosters = A roster: [5] cards in hand; then each model's number, its card until it has acted, the start of its name (in capitals for the boss and the gunhand) and its gun (p pistol, r rifle, e repeater, s shotgun). ! is an empty gun, # a jammed one, and 2* two markers. Where many gangs leave no room, 7:K** is model 7 with a king and two markers. Your hand is below.
    .choices = Where choices are many: MAS is move, aim, shoot, and may be typed (T takes the loot); ↑→7 is 7 cm north-east, + by cover, # indoors and ^ up top; [8]→3 uses your 8 on model 3; 50/10% are the chances to hit and to put out.
    .typing = Points are millimetres east and south of the top left corner{ $corner ->
        [none] {""}
       *[other] , up to { $corner }
    }: move 3 to 450,300. To read a card, a gun or a legend, type ? and a part of its name.
