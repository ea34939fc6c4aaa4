### Playing from several screens.

friends = Friends
friend = Friend
human-hint = Plays at this screen.
friend-hint = Plays from their own phone or computer, by a link that you get at the start.
friend-unshared-hint = To invite one to play from their own phone, start Lonetable with
friends-how = Give each friend the link to their seat, or let them scan its code. Whoever has the link has the seat.
friends-unshared = For now the links open only on this computer. To let friends in from their own phones, stop Lonetable and start it again with:
friends-welcome-title = A seat is kept for you
friends-welcome = Tell the others your name, and sit down. The same link brings you back at any time.
friends-address = Network
friends-address-help = If a link doesn’t open, try another of this computer’s addresses.
friends-done = To the table
invitation = The link
invitation-code = The link as a QR code
copy = Copy the link
copied = Copied.
copy-by-hand = The browser won’t copy it. The link is selected: copy it yourself.
reissue = New link
reissue-title = Make a new link?
reissue-text = The old link stops working, and whoever used it leaves the seat. The game stays as it is.
unseat = Play it here
unseat-title = Take this seat over?
unseat-text = Your friend’s link stops working, and this screen will show their side.
seat-player = Who plays this seat
seat-here = At this screen
seat-friend = A friend, by a link
seat-mine = I play
seat-bot = Bot: { $name }
your-name = Your name
you = you
spectators = Spectators
spectators-see = They see only what is public.
spectators-on = Make a link for spectators
spectators-off = Switch it off
spectators-now = Watching: { $count }
you-watch = You are watching
presence =
    { $state ->
        [present] connected
        [bot] bot
       *[absent] not connected
    }
their-turn = to move
your-turn = Your turn
waiting-for = Waiting for { $name }
line-lost = No connection. Trying again…
moved-on = Someone else moved first, so that wasn’t done. This is the game as it stands now.
bot-stands-in = A bot is playing your seat.
sit-back = Take it back
chime = Chime
chime-help = A soft sound when your turn comes.

## Consent

proposal =
    { $kind ->
        [take-back] { $name } asks to take a move back.
       *[correction] { $name } asks for a correction.
    }
proposal-waits = Waiting for the others to agree
proposal-refused = Not everyone agreed, so nothing has changed.
proposal-lapsed = The request lapsed without an answer, as when Lonetable restarts. Nothing has changed; you may ask again.
refuse = No
withdraw = Withdraw

## A guest

guest-title = You are a guest at this table
guest-text = To take a seat, open the link that the host gave you, or scan the code on their screen.
guest-if-host = If this is your own table, open the link that Lonetable printed when it started.
guest-games = Your games
needs-cookies = The host’s browser has to keep a cookie. Allow cookies for this address, and open the link again.
