error-plugin-broken = The game "{ $game }" of the package { $package } is skipped: { $fault }. Update or uninstall that package.
error-plugin-missing = This game of "{ $game }" needs the package { $package }. Install it and start Lonetable again.
error-plugin-replaced = This game of "{ $game }" needs the package { $package }, but "{ $game }" now comes from { $owner }. Install { $package } in its place.

## Each is the `$fault` of `error-plugin-broken`.

error-plugin-raised = loading it raised { $error }
error-plugin-no-box = { $target } is not a Box
error-plugin-other-id = its Box has another id, "{ $id }"
error-plugin-bad-id = an id has only a–z, digits and hyphens, and starts with a letter
error-plugin-id-taken = { $owner } already has a game with this id
error-plugin-has-packs = a plug-in can't have packs yet
error-plugin-no-presets = its Box has no presets
error-plugin-no-words = its folder text/{ $lang } lacks the messages { $messages } (an installed package has that folder only if its package-data lists it)

## Parts that a game lacks.

error-no-packs = { $game } has no packs. Change its house rules instead.
error-no-corrections = { $game } has no corrections by hand. Undo a move instead.
