## Options

error-scene-and-story = scene={ $scene } and story={ $story } can't go together. Give a scene to play one, or a story to play all of its own.
error-gang-option = { $option } does not fit { $scene }. { $fault }
error-too-few-factions = factions needs two to four gangs, such as factions=lawmen,outlaws,cowboys.
error-too-many-factions = { $scene } is for { $most } gangs at most, and factions names { $count }. Leave some out, or play the single gunfight.
error-faction-twice = { $faction } is at the table twice. Give each seat a faction of its own.
error-factions-and-side = { $option }={ $value } does not agree with factions={ $factions }. Give only one of them.
error-no-gang-fits = No gang of { $faction } fits { $scene }. { $fault }
error-town-option = The town { $town } does not suit this game: { $fault }
error-own-town-only = This game needs a town of its pack that suits every scene, and can't have a new one. Check the scenes' towns.

## Gangs

error-gang-unknown-rank = This gang has no "{ $word }". Choose from: { $choices }.
error-gang-weapon = "{ $word }" is not allowed: a { NAME($rank) } of this gang may carry only { $choices }.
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
error-gang-legends = Legends come only to the single gunfight, and to scenes that allow them. Leave them out.
error-gang-legend-twice = { $legend } is in the gang twice. A legend comes only once.
error-gang-legend-dear = No model in this scene may cost more than { $most }. Leave that legend out.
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

error-place-too-near = That is { $cm } cm from { place-what }. Place it { $limit } cm or more away.
error-place-too-far = That is { $cm } cm from { place-what }. Place it within { $limit } cm.
error-place-mark = That is { $cm } cm from the duellist's mark. Place the duellist at { $point }.
error-place-open = This model starts in the open. Place it on the ground, outdoors and clear of cover.
error-place-half-open = At least half the gang start in the open, 5 cm or more from friends. Place this one so.
error-place-one-group = Only one model may start raised or more than 10 cm from the rest. Place this one on the ground, within 10 cm of the group.
error-place-one-building = This group starts on the ground floor of one building. Place it there.
error-place-indoors = This model starts on a ground floor. Place it in a building.
error-place-inside = This model starts in the { NAME($thing) }. Place it there.
error-place-empty = This model starts in a building that holds no enemy. Place it in one.

## Faults in a pack

error-pack-value-twice = { $other } already has the value { $value }. Give each gang one card of each value.
error-pack-value-missing = { $gang } has no card of value { $value }. Add one.
error-faction-rank-twice = the faction has the rank { $value } twice. Keep one.
error-faction-rank-missing = every faction needs the rank { $value }. Add it.
error-pack-phrase = "{ $value }" is not a phrase that can stand here. docs/reference.md lists them all.
error-pack-phrase-range = in "{ $value }" the first distance is the larger. Swap them.
error-pack-phrase-figure = { $value } is out of range here. Give { $low } to { $high }.
error-pack-role-taken = "{ $value }" already means something else in a scene's phrases. Give the role another id.
error-scene-no-limit = the { $side } side has no limit. Add one, such as "21 points" or "only 2 dudes".
error-scene-one-rest = the { $side } side needs exactly one group that takes "the rest" and has a "where", so that every model has a place.
error-scene-nobody-acts = with "{ $rule }" nobody of the { $side } side can ever act. Let one of its groups enter at once.
error-scene-duel-cast = "{ $rule }" is for one model a side, who enters at once. Add "1 model at most" to the cast.
error-scene-no-role = "{ $rule }" names { $role }, and no group that it could mean has that role. Give one role = "{ $role }".
error-scene-needs = "{ $rule }" can never come about. Add a rule such as "{ $needed }".
error-scene-no-ending = the scene has no ending. Add one, such as "a side is wiped out".
error-scene-too-few-models = "{ $rule }" can never come about: that side has { $most } at most. Lower the figure.
error-scene-two-gangs-only = "{ $rule }" works only for a good and a bad side. Remove it, or remove "{ $other }".
error-scene-empty-role = nobody in the usual gang is the { $role } that "{ $rule }" names. Change that group's "who", or the cast.
error-scene-no-building = "{ $rule }" needs a { NAME($building) }, and the town has none.
error-scene-off-centre = "{ $rule }" does not hold: the { NAME($building) } is { $cm } cm from the centre.
error-scene-no-road = "{ $rule }" can't be kept: both ends of the street are too near the { NAME($building) }.
error-scene-no-room = "{ $rule }" leaves a model no ground to stand on, together with the rules before it.
error-scene-other-town = it is played only in the towns that it names.
error-scene-misfit = in { $scene }, { $fault }
error-scene-not-in-town = the scene can't be set up in { $town }: { $fault }
error-scene-in-no-town = the scene can't be set up in any town of the pack. In { $town }, { $fault }
error-town-lacks = these scenes are not offered in this town: { $scenes }. There { $fault }
error-story-scene-twice = { $value } is in the story twice. Copy the scene under another id.
