dial-markers = Markers
    .group = { $name } ({ NAME($gang) })
    .told = { $name }, markers: { $was } → { $value }.
dial-gun = Gun
    .group = { $name } ({ NAME($gang) })
    .choice = { $value ->
        [loaded] loaded
        [empty] empty
       *[jammed] jammed
    }
    .told = { $name }: the gun is { dial-gun.choice }.
dial-position = Position
    .group = { $name } ({ NAME($gang) })
    .first = East, mm
    .second = South, mm
    .upper = On a roof
    .told = { $name } stands { $first } mm from the west edge and { $second } mm from the north{ $upper ->
        [0] .
       *[other] , on a roof.
    }
dial-status = State
    .group = { $name } ({ NAME($gang) })
    .choice = { $value ->
        [in] in action
       *[out] out of action
    }
    .told = { $name } is { $value ->
        [in] back in action.
       *[out] taken off.
    }

error-adjust-no-lull = Models can be adjusted only when a side is choosing who acts, a plan, a move or a target. Finish this step first.

moment-by-hand = Play it before your model declares.
