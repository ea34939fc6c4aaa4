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
dial-monster = { $location ->
        [none] { NAME($monster) }
       *[other] { NAME($monster) } ({ NAME($location) })
    }
    .group = Monsters' life
    .told = { NAME($monster) }, life: { $was } → { $value }.

error-adjust-at-ease = Cards and locations can be adjusted only when a hero is choosing an action. Finish this step first.
error-adjust-in-trade = Nothing can be adjusted during a trade. Accept or decline it first.
error-adjust-no-slot = The hero has no free slot for that card. Discard one of its kind first.
