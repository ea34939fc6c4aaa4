# Scouting and fleeing

scouted-place = { $direction ->
        [far] in row { $row }, column { $column }
       *[near] to the { NAME($direction) }
    }
prompt-roll-scouted = Roll two dice for the building { scouted-place }.
    .rule = scouting
event-scouted = { $roll }: { NAME($building, form: "a") } { scouted-place }.
    .rule = scouting
event-entered = It is the { NAME($building) }.
offer-flee = Throw the { NAME($item) } and run
    .hint = The fight ends, and the thing is gone for good.
    .rule = fleeing
event-fled = You throw the { NAME($item) }, and slip away while they turn after it.
    .rule = fleeing
holds = { $kind ->
        [weapon] a weapon
        [healing] healing
        [survivor] a survivor
        [trap] a trap
       *[supply] supplies
    } { $percent }%
reason-flee = This fight is likely to cost more than the { NAME($item) } is worth.
reason-safest = Of the ways towards the exit, this building is the least dangerous.
reason-further-on = This building is not the safest, but what it may hold and the ways beyond it make up for that.
reason-detour = The way round is longer, but safer than what lies ahead.
rules-scouting =
    This rule is ours. Before you choose where to go, roll for the kind of each building that you could step into, and write it on the map. With the whole city scouted, roll for all of them before you start.
    On entering a scouted building, roll only for what is inside.
    .title = Scouting
rules-fleeing =
    This rule is ours. In place of your own attack, you may throw any one thing from your bag and run. The fight ends, your companions come with you, and you go on from this building as usual.
    You can't flee from the last building.
    .title = Fleeing
