## Orders for real miniatures

dm-tape = Order for your table
dm-tape-then = { $first }; then { $second }
dm-tape-done = Done
dm-tape-next = Next order
dm-tape-earlier = Earlier
dm-tape-return = Back to the game
dm-tape-reread = Reread the orders
dm-tape-old = Done already
dm-tape-mounted = mounted
dm-tape-north = N
dm-tape-set-back = The move is taken back. Put these models back:

## Under "With miniatures"

mini-bot-title = Against the computer
mini-bot-blurb = The map is laid out like your table. A bot tells its moves for a tape measure, one at a time. You show yours roughly on the map, and roll real dice.
mini-bot-start = Set up a game with a bot
mini-bot-town = Or first draw your own town
