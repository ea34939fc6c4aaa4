## Presets

as-written = As written
as-written-hint = The rules with nothing changed.
as-needed-hint = The written rules, cut down to fit this small pack: { $rules }
own-rules = Your own rules: { $rules }
rule-follows = { $label } is now “{ $name }”.
rule-left-open = { $label } is now the usual one.
lineup-count =
    { $count ->
        [0] By sides
       *[other] Any { $count }
    }
seat-plays = { $name }: who plays
switch-state =
    { $on ->
        [0] no
       *[1] yes
    }
preset-delete-title = Delete this preset?
preset-delete-text = “{ $name }” will be gone. Games begun with it keep their rules.
odds-working = Working out the odds…

## The lab's form

lab-try = Try in the lab
lab = The lab
lab-game = Game
lab-question = Your question
lab-kind =
    { $kind ->
        [compare] What does this house rule do?
        [cards] Which cards stand out?
        [tune] Which rules give me this chance?
       *[simulate] How does this play?
    }
lab-kind-hint =
    { $kind ->
        [compare] Your rules beside others, with a verdict.
        [cards] Too strong, too weak or never used.
        [tune] Finds the smallest change that does.
       *[simulate] Wins, length, and what ends the game.
    }
lab-bot =
    { $seats ->
        [1] Bot
       *[other] Bot for player { $number }
    }
lab-seat = Whose wins count
lab-games = Games
lab-rivals = Compare with
lab-set-aside = Add the rules below to this list
lab-rivals-none = Tick something to compare with.
lab-rivals-same = Nothing differs yet. Change a rule or a bot.
lab-rivals-many = Tick no more than { $most } to compare with.
lab-target = Chance to win
lab-percent = { $percent }%
lab-vary = What may change
lab-from = from
lab-to = to
lab-stride = step
lab-vary-nothing = Tick a rule that may change.
lab-vary-range = “{ $label }” takes whole numbers from { $low } to { $high }, the lower first, and a step of 1 or more.
lab-size =
    { $count ->
        [1] { $games } games will be played.
       *[other] { $count } rule sets, { $games } games each.
    }
lab-search-size =
    { $count ->
        [one] { $count } rule set
       *[other] { $count } rule sets
    } to search, up to { $games } games each.
lab-search-too-large = That is { $count } rule sets, and the limit is { $most }. Tick fewer, or take larger steps.
lab-run = Find out

## Its results

lab-idle-title = Let the bots play it first
lab-idle = Pick a question and the rules, then press “Find out”. Bots play them over and over, and the answer settles here as you watch.
lab-state =
    { $state ->
        [running] The bots are playing…
        [done] Finished.
       *[stopped] Stopped early. This is what is known so far.
    }
lab-report = Report
lab-save = Save as a preset
lab-save-name = Name
lab-save-yes = Save
lab-saved = Saved as “{ $name }”. A new game now offers it.
lab-play = Play these rules
lab-games-each = Games for each card
lab-survey-size = It tries your pack’s own cards, or all of ours. Each gets { $games } games.
lab-without-pack = Without this pack
lab-with-pack = With the pack as it is
