# The parts of a score, and the ladder's rungs.

score-quests = Quests
score-levels = Levels gained
score-life = Life left
score-rounds = Rounds under 30

rung-pilgrimage = A pilgrimage
    .hint = { $quests } quests, and { $life } life.
rung-bare-shelves = Bare shelves
    .hint = The shop has one card.
rung-rising-dread = Rising dread
    .hint = Peril grows even when there is an encounter.
rung-damp = The damp
    .hint = You have { $life } life.
rung-tide = The tide
    .hint = You have { $turn_limit } rounds.
rung-cough = A bad cough
    .hint = You have { $life } life.
rung-no-refuge = No refuge
    .hint = You have no wards.
rung-third-vow = A third vow
    .hint = There are { $quests } quests.
rung-last-breath = Short of breath
    .hint = You have { $life } life.
rung-flood = The flood
    .hint = You have { $turn_limit } rounds.
