odds-exact = With best play you survive { $chance } of such fights. This is exact.
odds-estimate = This fight is too large to work out exactly. Played by rules of thumb { $fights ->
        [one] { $fights } time
       *[other] { $fights } times
    }, it was survived in { $chance } (95% interval: { $low } to { $high }). Best play does no worse.
odds-shot = A shot
    .miss = A miss: { $chance }
    .one_marker = One marker: { $chance }
    .two_markers = Two markers: { $chance }
    .out = Out of action: { $chance }

error-odds-other-game = There are no odds to ask for in { $game }. Choose dead-and-alive or dead-mans-hand.
error-odds-other-flag = { $flag } means nothing in { $game }. Choose from: { $flags }.
error-odds-missing-flag = { $flag } is missing. Give it, with a whole number from { $low } to { $high }.
error-odds-too-many = There can be { $most } weapons and { $most } companions at most. Leave some out.
