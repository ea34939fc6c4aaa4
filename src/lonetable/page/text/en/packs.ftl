packs = Packs
own-cards = Packs and your own cards
pack = Pack
pack-add-ons = Add-ons
pack-add-on = Add-on
pack-layers-clash = These can’t be played together. { $why }
pack-shelf = Kept packs
pack-standard = Standard
pack-ours =
    { $pack ->
        [example] A small example to copy
        [wilds] A second box, of our own making
       *[other] Comes with the game
    }
pack-look = Look through this pack, or add your own
pack-gone = There is no such pack. It may have been deleted.
pack-guide-title = Play with your own cards and tables
pack-how = Make your own
pack-guide-what = A pack is all that a game is played with: its heroes, monsters, items and cards.
pack-guide-workshop = Make a card or a house rule right here. A whole box is quicker to type in a spreadsheet:
pack-guide-download = Download a game’s pack as a spreadsheet.
pack-guide-change = One row is one card. Change a number, or copy a row and give it a new id and name. To add only a few cards, delete the other rows: the file is then an add-on.
pack-guide-words = The words that its cells take
pack-guide-columns = Names in one language are enough. Each heading in the spreadsheet has a note: point at it.
pack-guide-drop = Bring the file back here. You will see its cards or its faults, and bots can tell whether it can be won.
pack-drop = Drop a pack here
pack-choose = Choose a file
pack-formats = .xlsx, .ods, .csv, .toml or .json
pack-paste = Or paste a friend’s link
pack-reading = Reading { $file }
pack-unreadable = { $file } can’t be read. Choose a saved file, and not a folder.
pack-one-file = A pack is one file. Drop them one at a time.
pack-sound = No faults
pack-faults =
    { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
pack-mend = Nothing has been kept. Mend the file, save it and choose it again.
pack-sheet = Sheet “{ $sheet }”
pack-row = Row { $row }
pack-column = Column { $column }
pack-whole-file = The file
pack-nearest = Did you mean “{ $nearest }”?
pack-also-rows = Likewise { $count ->
        [one] row
       *[other] rows
    } { $places }.
pack-also = Likewise { $places }.
pack-notes = Notes
pack-keep = Keep
pack-not-kept = It is not kept yet. Playing it or trying it in the lab keeps it too.
pack-play = Play
pack-winnable = Is it winnable?
pack-delete-title = Delete this pack?
pack-delete-text = “{ $name }” will be gone. Games begun with it keep their own copy.
pack-search = Find by name
pack-none-found = Nothing in this pack has such a name.
pack-more = Show more ({ $left } left)
pack-group =
    { $group ->
        [heroes] Heroes
        [locations] Locations
        [quests] Quests
        [monsters] Monsters
        [perils] Traps, curses, shifts and warps
        [rules] House rules
        [enemies] Enemies
        [traps] Traps
        [gear] Treasures and boons
        [tables] Tables for two dice
        [items] Items
        [characters] Characters
        [legends] Legends
        [gangs] Factions
        [scenes] Scenes
        [stories] Stories
        [towns] Towns
       *[tricks] Cards
    }
pack-streets = Which building
pack-all-gangs = Every gang
