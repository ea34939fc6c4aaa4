dial-life = Life
    .group = { NAME($hero) }
    .told = { NAME($hero) }, life: { $was } → { $value }.
dial-glory = Glory
    .group = { NAME($hero) }
    .told = { NAME($hero) }, glory: { $was } → { $value }.
dial-peril = Peril
    .group = { NAME($hero) }
    .told = { NAME($hero) }, peril: { $was } → { $value }.
dial-points = Action points
    .group = { NAME($hero) }
    .told = { NAME($hero) }, action points: { $was } → { $value }.
dial-level = Level
    .group = { NAME($hero) }
    .told = { NAME($hero) }, level: { $was } → { $value }.
dial-wards = Wards
    .group = { NAME($hero) }
    .told = { NAME($hero) }, wards: { $was } → { $value }.
dial-remove = Discard a card
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = The { NAME($hero) } discards: { NAME($value) }.
dial-add = Take a treasure or boon
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = The { NAME($hero) } takes: { NAME($value) }.
dial-location = Location
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = { NAME($hero) }, location: { NAME($value) }.
dial-turns = { NAME($card) }: turns left
    .group = { NAME($hero) }
    .told = { NAME($hero) }, turns left of { NAME($card) }: { $was } → { $value }.
dial-lift = Lift a curse
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = The curse { NAME($value) } leaves the { NAME($hero) }.
dial-curse = Take a curse
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = A curse on the { NAME($hero) }: { NAME($value) }.
dial-monster = { $location ->
        [none] { NAME($monster) }
       *[other] { NAME($monster) } ({ NAME($location) })
    }
    .group = Monsters' life
    .told = { NAME($monster) }, life: { $was } → { $value }.
dial-ward = Set a ward
    .group = Wards on the map
    .choice = { NAME($value) }
    .told = A ward is set at the { NAME($value) }.
dial-unward = Take a ward off
    .group = Wards on the map
    .choice = { NAME($value) }
    .told = The ward is taken off the { NAME($value) }.
dial-shop = For sale
    .group = Shop
    .choice = { NAME($value) }
    .told = For sale in place of { NAME($card) }: { NAME($value) }.
dial-escort = { NAME($quest) }: who leads the escort
    .group = Quests
    .choice = { $value ->
        [none] Nobody
       *[other] { NAME($value) }
    }
    .told = { NAME($quest) }: { $value ->
        [none] the escort waits in its first room
       *[other] the { NAME($value) } leads the escort
    }.
dial-halfway = { NAME($quest) }: the room that is done
    .group = Quests
    .choice = { $value ->
        [none] Neither
       *[other] { NAME($value) }
    }
    .told = { NAME($quest) }: { $value ->
        [none] neither room
       *[other] the { NAME($value) }
    } is done.
dial-quest = Open quest
    .group = Quests
    .choice = { NAME($value) }
    .told = The quest in place of { NAME($quest) }: { NAME($value) }.
dial-done = Done by the { NAME($hero) }
    .group = Quests
    .choice = { NAME($value) }
    .told = The { NAME($hero) } has done the quest { NAME($value) }. Its level and reward are not added.

error-adjust-at-ease = Cards, wards, quests and locations can be adjusted only when a hero is choosing an action. Finish this step first.
error-adjust-in-trade = Nothing can be adjusted during a trade. Accept or decline it first.
error-adjust-no-slot = The hero has no free slot for that card. Discard one of its kind first.
