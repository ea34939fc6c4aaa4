### Saving a backup, and bringing one in.

backup = Backup
backup-on-computer = Your games are kept on the computer that runs Lonetable, in its data folder. A backup keeps them safe, and carries them to a phone and back.
backup-in-browser = Your games are kept only in this browser, on this device.
backup-may-be-cleared = Browsers may clear them. Safari does so after about a week without a visit, unless Lonetable is on the home screen.
backup-persisted = This browser has agreed to keep them when space runs short. Clearing its data still deletes them.
backup-not-persisted = This browser has not agreed to keep them when space runs short.
backup-home-screen = On an iPhone or iPad, Lonetable on the home screen has its own storage. Save a backup in Safari, and bring it in there.

backup-save-title = Save
backup-save-text = One file holds all your games, presets, gangs and packs. It has every hand and your friends’ links too, so keep it to yourself.
backup-save = Save a backup
backup-saving = Making the file
backup-ready = { $file } is ready.
backup-share = Share
backup-download = Download
backup-saved = Look for { $file } in your downloads.
backup-shared = The file has been handed over.
backup-not-shared = This browser could not share the file. Download it instead.

backup-merge-title = Bring in
backup-merge-text = A backup is added to what is here. A game that you played on elsewhere moves on; if it went two ways, both are kept.
backup-merge = Choose a backup
backup-merging = Reading the backup. Many games may take a few minutes
backup-merged = The backup has been brought in.
backup-nothing-new = Nothing was changed.
backup-outcome = { $outcome ->
   *[added] Added
    [moved_on] Moved on to where the backup has them
    [kept_twice] Different here and in the backup, so both are kept
    [further_here] Further on here, and left so
    [already_here] Already here
    [damaged] Damaged in the backup, and left out
    [unsupported] Left out, as they need a newer Lonetable or a plug-in
}
backup-things = { $count }{ "\u00A0" }{ $kind ->
   *[games] { $count ->
        [one] game
       *[other] games
    }
    [companions] { $count ->
        [one] game with miniatures
       *[other] games with miniatures
    }
    [presets] { $count ->
        [one] preset
       *[other] presets
    }
    [gangs] { $count ->
        [one] gang
       *[other] gangs
    }
    [packs] { $count ->
        [one] pack
       *[other] packs
    }
}

backup-offer = Your games are only in this browser, which may clear them.
backup-not-now = Not now
