review-adjusted = Corrections by hand { $gain ->
        [1] added
       *[other] took away
    } { $points } percentage { $points ->
        [one] point
       *[other] points
    }, counted as neither luck nor play.
