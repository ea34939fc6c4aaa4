help-site = Write Lonetable as a static site, to play on a phone with no server.
    .usage = lonetable site FOLDER [OPTIONS]
    .more = Put the folder on any web host with HTTPS. Building needs Node.js, and the internet the first time.
    .examples =
        lonetable site public
        lonetable site public --pack my-cards.xlsx
help-site-packs = A pack of your own to put on the home page. Give it once for each.
    .value = FILE
