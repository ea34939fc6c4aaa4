game = Twenty
    .blurb = Roll and add, and stop in time.
summary = Banked { $banked } of { $goal }

option-goal = Goal
    .help = The points to bank.

rules-play =
    Bank the goal, usually twenty points, within three turns.
    In a turn, roll a die as often as you dare and add up the rolls. Bank them to keep them and end the turn.
    A 1 ends the turn, and loses the points that you have not banked.
    .title = Play

prompt-throw = Roll the die.
prompt-dare-or-bank = Roll again, or bank?

offer-dare = Roll again
offer-bank = Bank

event-thrown = You roll { $roll }. At stake: { $at_stake }.
event-bust = { $lost ->
        [0] You roll 1, and the turn is over.
       *[other] You roll 1, and lose the { $lost } at stake.
    }
event-banked = You bank { $points }, which makes { $banked }.

outcome-made-it = You made it
outcome-fell-short = You fell short
