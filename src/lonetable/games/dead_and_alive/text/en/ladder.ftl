# The parts of a score, and the ladder's rungs.

score-way = Steps towards the exit
score-kills = Kills, up to 30
score-lives = Lives left
score-companions = Companions led out

rung-setting-out = Setting out
    .hint = A small city and { $lives } lives. You can scout and flee.
rung-long-way = The long way
    .hint = The city is { $size } by { $size }.
rung-alone = Alone
    .hint = No survivor joins you.
rung-hungry = Hungry
    .hint = You start with { $lives } lives.
rung-torn-bag = A torn bag
    .hint = You carry only { $bag } things.
rung-wounded = Wounded
    .hint = You start with { $lives } lives.
rung-outskirts = From the outskirts
    .hint = The city is { $size } by { $size }.
rung-fever = Fever
    .hint = You start with { $lives } lives.
rung-suburbs = From beyond the river
    .hint = The city is { $size } by { $size }.
rung-blackout = Blackout
    .hint = You see nothing ahead.
