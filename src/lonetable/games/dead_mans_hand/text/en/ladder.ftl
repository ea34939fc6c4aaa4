# The parts of a score, and the ladder's rungs.

score-fallen = Their reputation put out
score-standing = Your reputation still standing

rung-greenhorns = Greenhorns
    .hint = A small gunfight. They have { $edge } reputation less.
rung-fair-fight = A fair fight
    .hint = The gunfight, with even gangs.
rung-night-watch = Night watch
    .hint = Hold the jail. They have { $edge } reputation more.
rung-raiders = Raiders
    .hint = The last scene of the raid, with even gangs.
rung-hired-guns = Hired guns
    .hint = The gunfight. They have { $edge } reputation more.
rung-bad-blood = Bad blood
    .hint = The end of the feud. They have { $edge } reputation more.
rung-leaderless = Leaderless
    .hint = The feud, with no bosses. They have { $edge } reputation more.
rung-siege = The siege
    .hint = Hold the jail. They have { $edge } reputation more.
rung-outgunned = Outgunned
    .hint = The gunfight. They have { $edge } reputation more.
rung-high-noon = High noon
    .hint = The gunfight. They have { $edge } reputation more.
