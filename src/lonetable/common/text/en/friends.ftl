### Playing from several screens.

error-host-only = Only the host may do that. If you are the host, open the link that Lonetable printed when it started.
error-only-watching = This link is for watching. Ask the host for a seat.
error-secret-record = A record shows every hand, so it is given out once the game is over. To keep it meanwhile, use "lonetable backup".
    .page = A record shows every hand, so it is given out once the game is over. Meanwhile the game is saved at every move.
error-host-store-failed = The host's computer couldn't read or save the game. Nothing was changed. Tell the host, and try again.
error-bad-player-name = A name is one line of up to { $most } characters.
error-unshared-host = The host "{ $host }" is not this table. Open it by its number, or start it with that address as --public-url.
error-proxy-needs-share = This request came through a proxy, and the table is not shared. Start it with --share and --public-url.
error-body-too-large = The request is larger than { $limit } KB. Send a smaller one.
error-body-too-deep = The request's JSON is nested more than { $most } deep. Send the fields that the route asks for.
error-too-many-requests = That is more than { $most } requests a second. Wait a moment, and try again.
error-too-many-connections = There are { $most } connections already. Close a tab, or try again in a minute.
error-bad-host = --host "{ $host }" is not an IP address. Give one of this computer's, such as 192.168.1.5.
error-needs-share = { $flag } would let others reach the table. Add --share, so that they come as guests.
error-bad-public-url = --public-url "{ $url }" should be a site's address with no path, such as https://table.example.org.
error-not-over = This game is still going on. It can be reviewed, or tried again from an earlier step, once it is over.
error-bot-has-the-seat = A bot is playing this seat. Take the seat back first.
error-last-person = Somebody has to stay at the table. Give another seat to a person first.
error-seats-are-final = The game is over, so its seats stay as they are.
error-not-proposed = That is no longer proposed. Look at the game again.

wish-take-back = The game goes back to before that player’s last choice.
