chart-percent = { $value }%
chart-games = Games played
chart-player = Player { $player }
chart-side = Rule set
chart-order = Rule sets, from the smallest change
chart-settling = The win rate settles
    .hint = The band is the 95% interval. It narrows as games are played.
chart-best = The nearest so far
    .hint = The band is the 95% interval, and the dashed line is the target.
chart-check = The answer on fresh games
    .hint = The band is the 95% interval, and the dashed line is the target.
chart-length = How long a game lasts
    .hint = The share of games of each length.
chart-sides = Side by side
    .hint = Each win rate with its 95% interval. The dashed line is the first one’s.
chart-candidates = The search
    .hint = Win rates with their 95% intervals. The dashed line is the target, and the large dot is the answer.

lab-switch = { $on ->
        [0] no
       *[1] yes
    }
lab-bots = { $count ->
        [1] Bot
       *[other] Bots
    }: { $names }
lab-won = { $player ->
        [0] Won
       *[1] Player 1{ $role ->
            [none] {""}
           *[other] {" "}({ $role })
        } won
    } { $wins } of { $games } { $games ->
        [one] game
       *[other] games
    } (95% interval: { $interval }).
lab-estimate = An estimate: { $who ->
        [rivals] between seasoned players, the first wins
        [team] seasoned players win
       *[alone] a seasoned player wins
    } { $chance }, judging by { $games } { $games ->
        [one] game
       *[other] games
    }.

report-question = { $kind ->
        [Comparison] What does this house rule do?
        [CardSurvey] Which cards stand out?
        [Tuning] Which rules give me this chance?
       *[Simulation] How does this play?
    }
report-stopped = Stopped early. These are the figures so far.
report-made = Played by bots in Lonetable { $version }.
