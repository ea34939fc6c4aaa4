## The static site

site-loading = Loading the rules… { $percent }%
site-starting = Setting the table…
site-trouble = { $kind ->
    [download] Part of Lonetable didn’t download. Check the connection and try again. Your games are safe.
    [wasm] Lonetable needs WebAssembly, which this browser has switched off. On an iPhone, leave this site out of Lockdown Mode; elsewhere, try another browser.
    [start] Lonetable couldn’t run in this browser, perhaps for lack of memory. Close other tabs and try again, or update the browser. Your games are safe.
    [storage] The browser’s storage didn’t answer, so that wasn’t done. All that came before is safe. Try again, or reload the page.
    [full] The browser has no room left, so that wasn’t saved. All that came before is safe. Free some space on this device and try again.
   *[failed] The table couldn’t do that. Reload the page; your game is saved.
}
site-no-storage = This window can’t keep games: it may be a private one, or site data may be blocked. To keep them, open Lonetable in an ordinary window.
site-play-unsaved = Play without saving
site-unsaved = Games are not kept in this window. Save a backup before you close it.

site-offline = { $readiness ->
    [ready] Ready for flight mode
    [partial] The games work offline.
    [saving] Saving for offline use… { $percent }%
    [insecure] Offline use needs an address that starts with https://. You can still play here while you are connected.
    [unable] This window can’t keep Lonetable for offline use. You can play while you are connected.
    [broken] Not ready for offline use: the download broke off.
    [full] Not ready for offline use: this device has no room left.
   *[unknown] Not saved for offline use yet
}
site-fetch-rest = Get the rest
site-install = Add to the home screen
site-install-by-hand = To have it as an app, choose “Add to Home Screen” in the browser’s menu, or under Share.
site-update = A new version is ready. Your games will stay as they are.
site-update-now = Update
site-update-later = Later
site-pack-for = A pack for { $title }
site-licences = Licences

site-friend-hint = Friends on other phones need a host: a computer that has Lonetable installed.
site-friends = Here everyone plays on this device. Friends on other phones need a host: move the game in a backup to a computer that has Lonetable installed, and start it there with:
