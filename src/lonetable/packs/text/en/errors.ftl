error-sheet-fault = { $sheet ->
        [none] row { $row }
       *[other] sheet "{ $sheet }", row { $row }
    }{ $letter ->
        [none] { $heading ->
            [none] {""}
           *[other] , column { $heading }
        }
       *[other] , column { $letter } ({ $heading })
    }: { $fault }{ $nearest ->
        [none] {""}
       *[other] {" "}Did you mean "{ $nearest }"?
    }
error-more-faults = These are the first { $most } faults. Mend them, and check again.
error-rows-repeat = { $fault } Likewise { $count ->
        [one] row
       *[other] rows
    } { $places }.
error-fields-repeat = { $fault } Likewise { $places }.

## The file

error-unknown-extension = Can't tell what to write to "{ $file }". End its name with .toml, .csv or .xlsx.
error-unknown-encoding = The file is not text in UTF-8, UTF-16, Windows-1251 or Windows-1252, so its letters can't be told. Save it as "CSV UTF-8" or .xlsx.
error-not-a-workbook = This is not an .xlsx or .ods workbook, or it is damaged or has a password. Save it as .xlsx or CSV.
error-unpacks-too-large = The workbook unpacks to more than { $limit } MB, which is the limit. Save only the cards' sheets.
error-too-many-cards = There are more than { $most } cards or rows, which is the limit. Split the pack.
error-too-many-sheets = There are more than { $most } sheets, which is the limit. Save only the cards' sheets.
error-curly-quotes = Line { $line } has curly quotes round a text. Use straight ones ("). On a phone, hold the key to find them.
error-too-deep = The file nests more than { $most } levels deep, which no pack does. Check that it is the right one.
error-no-header = There is no header row with a "kind" column. Start from "lonetable pack export", or add one.
    .page = There is no header row with a "kind" column. Add one, or download a game’s pack as a spreadsheet and start from that.
error-which-game = The rows don't tell which game this is for. Add a row of kind "pack" whose id is one of: { $games }.
error-which-game-toml = The file doesn't say which game it is for. Begin it with game = "...", one of: { $games }.
error-csv-quote = a quotation mark opens here and is not closed. Close it, or double it to keep it as text.

## Layers

error-add-on-alone = "{ $pack }" is an add-on{ $en ->
        [none] {""}
       *[other] , with no rows of these kinds: { $en }
    }. Lay it over our pack: pack={ $layers }
    .page = "{ $pack }" is an add-on. Choose a whole pack, and tick the add-on under it.
error-add-on-empty = The add-on holds nothing. Add a card to it.
error-empty-layer = "{ $pack }" is no file, and has nothing on one side of a "+". Write layers as standard+mine.csv.
error-too-many-layers = There are more than { $most } layers, which is the limit. Export some of them as one pack.
error-layers-too-large = Together the layers are larger than { $limit } MB, which is the limit. Leave one out.
error-fault-beneath = It does not fit the pack under it, where this goes wrong: { $fault }
error-empty-needs-toml = The card "{ $card }" has an empty "{ $field }", which a spreadsheet can’t tell from a missing one. Fill it in, or export the pack as .toml.
error-names-need-toml = The add-on renames things that it does not hold ({ $things }), which a spreadsheet has no row for. Export it as .toml.

## Rows and cells

error-column-twice = this says the same as column { $other }. Keep one of them.
error-column-unknown = there is no such column, but it is very like one. Mend its heading, or call it "notes".
error-row-kindless = the row has no kind. Give one of: { $choices }.
error-row-nameless = the row has no id, and no name in Latin or Russian letters to make one from. Give it either.
error-rows-lacking = A whole pack also needs rows of these kinds: { $en }. Add them, or add your rows to the table from "lonetable pack export".
    .page = A whole pack also needs rows of these kinds: { $en }. Add them, or download the game’s pack as a spreadsheet and add your rows to that.
error-rows-too-few = A whole pack needs at least { $limit } rows of kind "{ $en }". Add more.
error-row-twice = "{ $value }" is already in row { $other }. Give each card its own id.
error-row-too-long = the row has more cells than the header. Put any cell that holds the separator in quotation marks.
error-cell-unused = a row of kind "{ $kind }" does not use this column. Empty the cell, or move it.
error-cell-number = "{ $value }" is not a whole number. Give one, such as 2.
error-cell-thousands = "{ $value }" may be a fraction or thousands. Give a whole number, with no separator.
error-cell-switch = "{ $value }" is neither yes nor no. Give one of them, or empty the cell.
error-cell-record = "{ $word }" does not fit in "{ $value }". Write: { $form }.
error-cell-formula = this formula has no saved result. Save the file from a spreadsheet program, or type an apostrophe first to keep it as text.
error-cell-date = the spreadsheet has turned this into a date. Format the cell as text, and type it again.
error-cell-error = the spreadsheet shows an error here. Mend the formula, or type an apostrophe first to keep it as text.

## Notes, which stop nothing

error-is-add-on = This is an add-on{ $en ->
        [none] {""}
       *[other] {" "}(it has no rows of these kinds: { $en })
    }, so it is checked as laid over the standard pack. Play it with pack=standard+{ $file }
    .page = This is an add-on{ $en ->
        [none] {""}
       *[other] {" "}(it has no rows of these kinds: { $en })
    }, so it is checked as laid over the standard pack. Tick it when you start a game.
error-may-be-add-on = Laid over the standard pack, it would have no faults. If it is meant as an add-on, put "yes" in the column add_on of its row of kind "pack" (in TOML, add_on = true).
error-replaces = It replaces these in the pack under it: { $things }.
error-encoding-guessed = The file is not Unicode, and was read as { $encoding }. If any letters look wrong, save it as "CSV UTF-8" or .xlsx.
error-column-ignored = this column is not read.
error-column-taken = this column is read as "{ $en }".
error-cell-ignored = a row of kind "{ $kind }" does not use this column, so the cell is not read.
error-cell-zero = this 0 is read as a number, though other rows use 0 for "none". Empty the cell if the card has none.
error-row-is-copy = this row repeats an earlier one, so it counts as one more copy of that card.
error-name-left-behind = "{ $value }" went with "{ $old }", but this card is called "{ $new }". Change this cell too, or empty it.
error-pack-name-is-ours = this is the name of a pack that comes with Lonetable, so yours will be kept under its file's name. You can give it its own here.
error-sheet-ignored = The sheet "{ $sheet }" has no header with a "kind" column, so it is not read.
error-pack-has-manual = Cards with rules to apply by hand: { $count }. Bots, odds and the lab leave those rules out.
error-pack-needs-options = It can't be played by the default rules: { $fault }
error-pack-is-small = It has too few cards for the default rules. The page allows for that; in the terminal, add --set { $setting }.
    .page = It has too few cards for the default rules, so a new game with it starts from rules that need fewer.
error-pack-never-won = It may be unwinnable: by the easiest preset, the Seasoned bot won no game of { $games }.
error-bundle-cut = This link or file is cut off or damaged. Ask for it again; a long link is safer sent as a file.
error-bundle-newer = This was made by a newer Lonetable. Update, and open it again.
error-bundle-foreign = This is not a link or a file with Lonetable's rules. Ask for the one that Send makes.
error-bundle-too-large = This unpacks to more than { $kilobytes } KB, which is too much. Ask for a smaller pack, or for a file in place of a link.
error-bundle-field = This link or file has a faulty part, "{ $field }". Ask for it again.
