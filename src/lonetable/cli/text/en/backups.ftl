backup-holdings = Games: { $games }. Gangs: { $gangs }. Presets: { $presets }. Packs: { $packs }. Companion sessions: { $companions }.
backup-written = Backed up to { $file }. { backup-holdings }
backup-restored = Restored from { $file }. { backup-holdings }
backup-merged = Merged { $file }.
backup-outcome = { $outcome ->
       *[added] Added.
        [moved_on] Moved on to where the backup has them.
        [kept_twice] Different here and in the backup, so both are kept.
        [further_here] Further on here, and left so.
        [already_here] Already here.
        [damaged] Damaged, and left out.
        [unsupported] Left out, as they need a newer Lonetable or a plug-in.
    } { backup-holdings }
backup-kept = What was there before is kept in { $folder }
replay-salvaged = The game can't be opened. All that could be read of it is in { $file }.
