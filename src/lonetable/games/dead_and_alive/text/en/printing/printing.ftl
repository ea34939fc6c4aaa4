da-city = The city
da-sign = { $sign ->
        [start] You start here.
        [exit] The way out.
        [cross-1] Cross each building that you enter.
       *[other] Circle each one that burns.
    }
da-fight =
    In a fight, a die plus the weapon's bonus kills on { $kill_on } or more. A miss costs a life.
    A { $fumble_on } always misses, and breaks or empties the weapon.
    Each { $foe } that nobody attacked in a round takes a life from you.
