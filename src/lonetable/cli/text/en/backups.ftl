backup-holdings = Games: { $games }. Gangs: { $gangs }. Presets: { $presets }. Packs: { $packs }. Companion sessions: { $companions }.
backup-written = Backed up to { $file }. { backup-holdings }
backup-restored = Restored from { $file }. { backup-holdings }
backup-kept = What was there before is kept in { $folder }
replay-salvaged = The game can't be opened. All that could be read of it is in { $file }.
