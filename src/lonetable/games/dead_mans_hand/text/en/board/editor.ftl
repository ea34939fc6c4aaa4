### The town editor.

editor-map = The town's map. N selects the next piece, and the arrows move it.
editor-north = ↑ North
editor-cm = { $cm } cm
editor-size = { $across } × { $along } cm
editor-whereabouts = { $name }: { $west } cm from the west, { $north } cm from the north, { $across } by { $along } cm.
editor-help = Drag a piece to move it, and its squares to resize it. Select a building to set its doors, windows and stairs.
editor-keys =
    N, Shift+N: the next piece, the one before
    Arrows: move by 1 cm; with Shift, resize
    T: turn. C: copy. Delete: remove
    Ctrl+Z, Ctrl+Y: undo, redo

## Tools

editor-building = Building
editor-obstacle = Obstacle
editor-table = Table
editor-open = Open
editor-play = Play here
editor-back = Back to the ready towns
editor-undo = Undo
editor-redo = Redo
editor-turn = Turn
editor-copy = Copy
editor-add = Add: { $name }
editor-most = { $most } at most
editor-height =
    { $height ->
        [low] low
       *[tall] bars the way
    }

## The selected piece

editor-selected = Selected piece
editor-nothing = Select a piece
editor-piece =
    { $kind ->
        [board] Table and street
        [doors] Door
        [windows] Window
        [stairs] Stairs
        [ladder] Ladder
        [inner] Inner wall
        [pitched] Pitched
        [flat] Flat
        [balcony] With a balcony
       *[horses] Horse
    }
editor-field =
    { $field ->
        [west] From the west, cm
        [north] From the north, cm
        [across] West to east, cm
        [along] North to south, cm
        [street] Street from the west, cm
        [street-width] Street's width, cm
        [width] Width, cm
        [at] Along the wall, cm
        [depth] From the front, cm
        [roof] Roof
        [low] Low: can be crossed
        [bars] Bars
       *[kind] Kind
    }

## Faults and scenes

editor-checking = Checking the town…
editor-sound = No faults.
editor-suits = No faults. Scenes that can be played here: { $count } of { $all }.
editor-suits-this = No faults. The scene can be played here.
editor-faults-title = Mend these first
editor-fault =
    { $name }: { $cause ->
        [town-overlap] runs into "{ $other }". Move them apart.
        [town-off-table] sticks out of the table. Move it in.
        [town-openings] doors and windows are crowded. Keep them { $limit } cm apart.
        [town-door-narrow] a door is narrower than { $limit } cm. Widen it.
        [town-door-blocked] a door is blocked. Leave room for a model on both sides.
        [town-unreachable] a room can't be reached. Clear a way to it.
        [town-inner-wall] there is no room for its inner wall. Enlarge it, or remove the wall.
        [town-roof-stairs] its roof and stairs don't match. Choose the roof again.
        [town-stairs] its stairs can't be reached. Move them, or clear the way.
        [town-horse] needs free ground outdoors, and a way to it.
        [town-street] the street must lie on the table, and be { $limit } cm wide.
       *[town-cut-in-two] there is no way from one end to the other. Leave a gap.
    }
editor-scenes-title = Scenes in this town
editor-play-scene = Play: { $name }
editor-play-help = The town is saved, and a quick game against the computer begins.
editor-set-up = Choose gangs, players or a story

## Opening and saving

editor-open-title = Start from
editor-blank = A bare table
editor-dealt = A new town
editor-as-copy = A copy
editor-copy-name = My { $name }
editor-delete-title = Delete this town?
editor-save-title = Save the town
editor-name = The town's name
editor-unnamed = My town
editor-replace-title = Replace the town of this name?
editor-saved = "{ $name }" is saved.
editor-save-help = A saved town is an add-on among your packs, and backups hold it. A friend adds its file under Packs.
editor-print = Print with measurements
editor-print-contents = The plan, and a list by which to lay out a real table.
editor-lay-out = Lay out your own
