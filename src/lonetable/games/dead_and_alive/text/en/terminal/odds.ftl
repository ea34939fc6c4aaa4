odds-exact = With best play you survive { $chance } of such fights. This is exact.
odds-estimate = This fight is too large to work out exactly. Played by rules of thumb { $fights ->
        [one] { $fights } time
       *[other] { $fights } times
    }, it was survived in { $chance } (95% interval: { $low } to { $high }). Best play does no worse.
error-odds-too-many = There can be { $most } weapons and { $most } companions at most. Leave some out.
