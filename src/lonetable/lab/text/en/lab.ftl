lab-number = { $value }
lab-percent = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
lab-percent-fine = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
lab-points = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
lab-head =
    .games = Games
    .wins = Wins
    .times = Times
    .seen = Seen
    .rate = Rate
    .share = Share
    .gap = Points from its peers
    .used = Used
    .interval = 95% interval
lab-section-wins = Wins
lab-section-endings = Endings
lab-wins = { $seats ->
        [1] Wins ({ $bot })
       *[other] Player { $player } wins ({ $bot })
    }
lab-draws = Draws
lab-fairness = { $kind ->
        [fair] It is fair: no player wins less than { $least }% or more than { $most }% of games.
        [strong] Not fair: player { $player } wins more than { $most }% of games.
        [weak] Not fair: player { $player } wins less than { $least }% of games.
       *[unclear] More games are needed to tell whether it is fair, with { $least }–{ $most }% of wins for each player.
    }
lab-length = { $what }: { $mean } on average, { $median } at the median, and from { $p10 } to { $p90 } in four games of five.
lab-studied = The length and the game's own figures are from the first { $games } { $games ->
        [one] game
       *[other] games
    }.
lab-took = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } in { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.
lab-again = To repeat these games: --seed { $seed }
lab-plain = This build is plain Python. For games 10 to 20 times as fast, run this once in the project's folder: python3 run.py compile
    .page = The lab can play 10 to 20 times as fast once Lonetable is compiled: in its folder, run python3 run.py compile

compare-title = { $player ->
        [0] Wins
       *[other] Player { $player }'s wins
    }
compare-higher = "{ $side }" wins more often than "{ $base }": { $gap } points ({ $low } to { $high }).
compare-lower = "{ $side }" wins less often than "{ $base }": { $gap } points ({ $low } to { $high }).
compare-too-close = "{ $side }" and "{ $base }" are too close to call: { $gap } points ({ $low } to { $high }). More games may tell.
compare-so-far = No verdict on "{ $side }" against "{ $base }" until all the games are played. So far: { $gap } points ({ $low } to { $high }).

tune-size = Searching { $count } rule { $count ->
        [one] set
       *[other] sets
    }, with at most { $games } { $games ->
        [one] game
       *[other] games
    } for each.
tune-reached = The smallest change that wins about { $target }: { $rules }
tune-out-of-reach = { $target } ± { $within } is out of reach with these options. The nearest: { $rules }
tune-so-far = The search is unfinished. The nearest to { $target } so far: { $rules }
tune-confirmed = It won { $rate } of { $games } fresh { $games ->
        [one] game
       *[other] games
    } (95% interval: { $interval }).
tune-unconfirmed = In the search it won { $rate } of { $games } ({ $interval }), which is not yet confirmed on fresh games.
tune-nearest = The nearest in the search
tune-tried = Rule sets tried: { $tried } of { $count }. Hopeless ones were dropped early, and larger changes left once a smaller one fitted.

lab-manual = The rules that are applied by hand are left out, for: { $cards }.
lab-own-pack = Your pack
survey-title = Each card beside its peers
survey-strong = Too strong: { $cards }.
survey-weak = Too weak: { $cards }.
survey-unused = Never used, even when at hand: { $cards }. The true share of such games is below { $most }.
survey-none = No card is clearly more than { $points } points from its peers, and none went unused. More games may show smaller gaps.
survey-method = Each card was at hand in { $games } games: owned from the start, or met first. Its peers are the cards of its kind and like cost, tried the same way. A card is named only if its whole 95% interval lies over { $points } points from them; a strong threat lowers the wins. “Used” is the share of games in which its ability worked.
