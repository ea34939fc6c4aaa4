help-site = Write Lonetable as a static site, to play on a phone with no server.
    .usage = lonetable site FOLDER [OPTIONS]
    .more = Put the folder on any web host with HTTPS. Building needs Node.js, and the internet the first time.
    .examples =
        lonetable site public
        lonetable site public --pack my-cards.xlsx
help-site-packs = A pack of your own to put on the home page. Give it once for each.
    .value = FILE

site-stage = { $stage ->
    [fetching] Fetching Pyodide and the packages…
   *[compiling] Compiling. The first time takes about a minute…
}
site-written = The site is in { $folder }: { $files } files, { $megabytes } MB. Put all of it on a web host with HTTPS.
error-site-unnamed = Name a folder for the site: lonetable site FOLDER
