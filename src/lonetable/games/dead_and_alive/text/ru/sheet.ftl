pack-empty-weapon = { $weapon } (без заряда)
