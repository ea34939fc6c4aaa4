pack-empty-weapon = { $weapon } (empty)
