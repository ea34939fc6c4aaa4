error-part-missing = This needs a part of Lonetable that isn’t on this device yet. Connect to the internet, reload the page and try again.
error-browser-store-newer = The games in this browser were saved by a newer Lonetable, and are left untouched. Connect to the internet, and take the update that the home page offers.
error-browser-store-damaged = The games that this browser keeps are damaged and can’t be read. Clear this site’s data in the browser’s settings, and then bring in your latest backup.
