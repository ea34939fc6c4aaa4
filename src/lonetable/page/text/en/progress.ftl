### Scores, daily deals, ladders and challenges.

score = Score { $total }
score-best = Your best is { $best }.
score-new-best = A new best! It was { $best }.
next-thing = { $kind ->
        [rung] Next: rung { $number }, { $name }
       *[daily] Next: today’s deal
    }
standing-head = { $column ->
        [best] Best score
        [streak] Wins in a row
        [longest] Longest run
        [rung] Rung won
       *[role] Played as
    }
daily = Daily deal
daily-of = Today’s deal of { $title }
daily-what = Everyone gets the same luck on this date. Your first try counts, and a hint or a take-back marks it.
daily-play = Play the deal
daily-go-on = Go on
daily-again = Play it again, for practice
daily-unfinished = Not finished
daily-result = { $won ->
        [1] Won
       *[0] Lost
    }, score { $points }{ $marked ->
        [1] , with help
       *[0] {""}
    }
daily-past = Other days
daily-to-today = Today’s deal
daily-master-plays = The Master is playing this deal
daily-master = On this deal the Master bot { $won ->
        [1] won
       *[0] lost
    }, with a score of { $points }.
daily-marked = This try counts, and is marked as helped.
daily-not-first = Only your first try at this deal counts.
daily-copy = Copy for a chat
ladder = Ladder
ladder-what = Each rung adds one of our own house rules to those before it. A win opens the next.
challenge = Challenge a friend
challenge-help = Your friend gets the same rules and the same luck, with your score to beat.
challenge-received = A challenge
challenge-what = You get the same deal as your friend, who scored { $theirs }.
challenge-new-deal = Play with a new deal
challenge-result = { $lead ->
        [ahead] You beat your friend’s { $theirs }.
        [level] You are level with your friend.
       *[behind] Your friend scored { $theirs }.
    }
