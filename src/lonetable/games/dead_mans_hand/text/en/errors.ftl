## Options

error-scene-and-story = scene={ $scene } and story={ $story } can't go together. Give a scene to play one, or a story to play its three.
error-gang-option = { $option } does not fit { $scene }. { $fault }

## Gangs

error-gang-unknown-rank = This gang has no "{ $word }". Choose from: { $choices }.
error-gang-weapon = "{ $word }" is not allowed: a { NAME($rank) } of the { NAME($gang) } may carry only { $choices }.
error-gang-points = The gang's reputation is { $points }, and the limit is { $most }. Leave someone out.
error-gang-too-many = The gang has { $count } models, and the limit is { $most }. Leave someone out.
error-gang-too-few = The gang has { $count } models, and this scene needs { $least }. Add more.
error-gang-rank-over = { $most ->
        [0] No { NAME($rank) } may come to this scene
       *[other] The limit for the rank of { NAME($rank) } is { $most }
    }. Leave one out.
error-gang-rank-under = The gang needs at least { $least } of the rank of { NAME($rank) }. Add one.
error-gang-shotguns = This gang's dudes may have { $most ->
        [one] { $most } shotgun
       *[other] { $most } shotguns
    }. Give one of them another gun.
error-gang-legends = { $most ->
        [0] Legends come only to the single gunfight. Leave them out.
       *[other] A gang has one legend at most. Leave one out.
    }
error-gang-pistols = At least half the gang must carry pistols: here, { $least }. Give someone a pistol.
error-gang-citizens = Only half the citizens may carry long guns. Give one a pistol.
error-gang-pistol-dude = This scene needs a dude with a pistol. Add one.

## Points and paths

error-bad-point = "{ $word }" is not a point. Give two whole numbers of millimetres, such as 450,300.
error-bad-path = "{ $words }" is not a path. Give "to X,Y", or "via X,Y to X,Y" with 39 waypoints at most.
error-move-needed = "{ $action }" is not possible now. Give "move { $model } to X,Y", "charge { $model } at N" or one of: { $others }.
error-place-needed = "{ $action }" is not possible now. Give "place { $model } at X,Y", and perhaps { $may_ride ->
        [1] "roof" or "mounted"
       *[other] "roof"
    } after it.
error-spot-off-table = There the base would be off the table. Pick a point further in.
error-spot-in-wall = There the base would be inside a wall. Pick a point clear of it.
error-spot-in-obstacle = There the base would be inside an obstacle. Pick a point beside it.
error-spot-no-roof = There is no roof or balcony to stand on there. Pick a point on one.
error-spot-horse-indoors = A horse stays outdoors, on the ground. Dismount first.
error-spot-taken = Model { $model } already stands there. Pick another point.
error-spot-near-enemy = That is { $cm } cm from enemy { $model }. Stay 2 cm away, or charge.
error-spot-same = The model is already there. Pick another point, or skip the move.
error-path-through-wall = That line goes through a wall. Add a waypoint, or give only the end.
error-path-through-obstacle = That line goes through an obstacle. Add a waypoint, or give only the end.
error-path-through-model = That line goes through a model, or within 2 cm of an enemy. Add a waypoint, or give only the end.
error-path-off-roof = That line leaves the roof. Keep to it, or take the stairs.
error-path-off-table = That line leaves the table. Keep its waypoints on it.
error-path-horse-indoors = That line takes a horse indoors. Go round, or dismount.
error-path-none = No way leads there. Pick another point.
error-path-too-far = That is { $cm } cm along the path, { $over } cm more than the { $reach } cm allowed. Pick a nearer point.
error-charge-barred = "{ $target }" can't be charged now. Name an enemy in play; a third move can't be a charge.
error-charge-short = The charge does not reach model { $target }, at { $cm } cm. Move closer first.

## Placing

place-what = { $what ->
        [enemy] an enemy
        [friend] its group
        [edge] the table's edge
        [own-end] its own end of the table
        [far-end] its end of the street
        [saloon-door] the saloon's door
        [saloon] the saloon
        [jail] the jail
        [wall] a building or a fence
        [centre] the table's centre
        [group] another group
        [indoor-group] the group indoors
        [occupied] the occupied building
       *[other] the large group
    }
error-place-too-near = That is { $cm } cm from { place-what }. Place it { $limit } cm or more away.
error-place-too-far = That is { $cm } cm from { place-what }. Place it within { $limit } cm.
error-place-mark = That is { $cm } cm from the duellist's mark. Place the duellist at { $point }.
error-place-open = This model starts in the open. Place it on the ground, outdoors and clear of cover.
error-place-half-open = At least half the gang start in the open, 5 cm or more from friends. Place this one so.
error-place-one-group = Only one model may start raised or more than 10 cm from the rest. Place this one on the ground, within 10 cm of the group.
error-place-indoors = This group starts on the ground floor of one building. Place it there.
error-place-empty = The boss starts in a building that holds no enemy. Place him in one.
error-place-own-half = This model starts in a building on its own half that is not yet full. Place it in one.

## Faults in a pack

error-pack-value-twice = { $other } already has the value { $value }. Give each gang one card of each value.
error-pack-value-missing = { $gang } has no card of value { $value }. Add one.
