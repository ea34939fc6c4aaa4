workshop = Workshop
workshop-what = Write a house rule or a card, try it, and send it to a friend.
workshop-start = Add cards or rules
workshop-start-copy = Copy the whole box
workshop-edit-copy = Edit a copy
workshop-gone = There is no such draft in this browser. It may have been deleted.
workshop-unnamed = My pack
workshop-copy-of = { $name }, a copy
workshop-unsaved = This browser can’t save the draft: its storage is full or switched off. Press “Send” and save the file before you leave.
workshop-draft-name = The pack’s name
workshop-add-rule = House rule
workshop-add-card = Card
workshop-empty = Nothing is here yet. Whatever you add is played together with the game’s own cards.
workshop-to-pack = Print, or save as a spreadsheet
workshop-delete = Delete the draft
workshop-delete-title = Delete this draft?
workshop-delete-text = The draft “{ $name }” will be gone. If you have tried or sent it, that version stays among your packs.
workshop-saved = The draft saves itself in this browser. Trying or sending it also keeps it among your packs, and so in your backups.
workshop-redo = Redo
workshop-try = Try it
workshop-trying = “Try it” starts a game in which this card is yours, or comes first. Go back to return here.
workshop-compare = What does it change?
workshop-other-faults = Another card of this pack has a fault. Fix it to play.
workshop-kind = Kind
workshop-start-from = Start from
workshop-which = Which one
workshop-name = Name
workshop-add = Add
workshop-copy = Make a copy
workshop-choose-picture = Choose a picture
workshop-drop-picture = Remove the picture
workshop-bad-picture = { $file } can’t be used. Choose a PNG, JPEG or WebP picture of up to { $megabytes } MB.
workshop-add-ability = Add an ability
workshop-drop-ability = Remove this ability
workshop-when = When
workshop-if = If
workshop-then = Then
workshop-cost = Cost
workshop-how = How
workshop-either = Either
workshop-or = Or
workshop-test = The roll
workshop-passed = Passed
workshop-failed = Failed
workshop-condition = Condition
workshop-effect = Effect
workshop-sense = Whether it holds
workshop-so = … is so
workshop-not-so = … is not so
workshop-add-condition = Add a condition
workshop-add-cost = Add a cost
workshop-add-effect = Add an effect
workshop-number = { $of }: number
workshop-remove = Remove: { $what }
workshop-way =
    { $way ->
        [copy] A copy
        [change] Change the game’s own
       *[new] Nothing
    }
workshop-fork =
    { $fork ->
        [test] By a roll of the die
        [or] The player picks one of two
       *[none] Always, as above
    }

## Sending rules to a friend

send = Send
send-share = Share
send-too-large = This is too large for a link. Send the file.
send-paste = This link won’t open with a tap, since it leads to your computer. Your friend pastes it on the Packs screen of their own Lonetable.
send-address = The site that the link opens
send-address-help = If you know a web site with Lonetable, give its address, and the link will open there.
send-file = Save as a file
send-file-help = The file holds the rules, the cards and their pictures. It opens on the Packs screen.
received = Rules from a friend
received-for = Sent to you, for { $title }
received-not-kept = Nothing is kept on this device until you press one of these.
