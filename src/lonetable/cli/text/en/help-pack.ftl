help-pack = Export, import or check a pack of your own cards and tables.
    .usage = lonetable pack export GAME FILE | import FILE | check FILE
    .more = A file is .toml, .csv or .xlsx, and .ods is read too. Without --out, "import" keeps the pack for the page and for --set pack=ID. A file with only a few cards is an add-on: play it with --set pack=standard+FILE.
    .examples =
        { $games }
        lonetable pack check cards.xlsx
        lonetable pack import cards.xlsx --out mine.toml
help-pack-out = Write the imported pack to this file.
    .value = PACK.toml
help-pack-settings = pack=ID or pack=FILE: the pack to export, instead of the standard one.
    .value = pack=PACK
