help-usage = Usage: { $usage }
help-commands = Commands:
help-flags = Options:
help-examples = Examples:

help-lonetable = A tabletop for people who play alone or with a few friends.
    .usage = lonetable [COMMAND] [OPTIONS]
    .more = With no command, it starts the table and opens it in the browser.
    .examples =
        lonetable
        { $games }
        lonetable play --help
help-serve = Start the table and open it in the browser.
    .usage = lonetable serve [OPTIONS]
    .more = Without --share, only this computer can reach it.
    .examples =
        lonetable serve --port 9000 --no-browser
        lonetable serve --share
help-games = List the games, their presets and your saved games.
    .usage = lonetable games [OPTIONS]
    .examples = lonetable games
help-rules = Show a game's rules and the house rules that it allows.
    .usage = lonetable rules GAME [OPTIONS]
    .examples = { $games }
help-play = Play in the terminal.
    .usage = lonetable play GAME [OPTIONS]
    .more = Every step is saved. From a pipe it reads one step to a line, such as "move left" or "roll 7".
    .examples =
        { $games }
        lonetable play --resume last
help-replay = Step through a saved game or a record.
    .usage = lonetable replay FILE|ID|last [OPTIONS]
    .more = Into a pipe or a file it prints the whole story.
    .examples =
        lonetable replay game.json
        lonetable replay last --save game.json

help-flag-help = Show this help.
help-flag-version = Show the version, and whether the rules are compiled.
help-flag-lang = The language. By default, the system's.
    .value = ru|en
help-flag-as_json = Print the result as JSON, and nothing else.
help-flag-port = The port: { $default } by default, or a free one if it is taken.
    .value = N
help-flag-share = Let friends on the local network join by invitation.
help-flag-host = With --share: listen on this address alone.
    .value = IP
help-flag-public_url = With --share: the address that a reverse proxy gives the table.
    .value = URL
help-flag-no_browser = Print the address, but open no browser.
help-flag-settings = Change a rule, on top of the preset. Repeat it for each. "lonetable rules GAME" lists them.
    .value = OPTION=VALUE
help-flag-preset = A named set of rules, from "lonetable games". By default, the rules as written.
    .value = NAME
help-flag-seed = The same number gives the same dice.
    .value = N
help-flag-dice = "real": you roll your own dice and type the result. "real-cards": you draw your own cards too. By default, "computer".
    .value = KIND
help-flag-seats = "human" or a bot's name, once for each seat. By default, all are people.
    .value = PLAYER
help-flag-daily = Play the deal of a day, the same for everyone: today, or a date such as 2026-03-08.
    .value = DATE
help-flag-resume = Go on with a saved game, a record, or the last unfinished game.
    .value = ID|FILE|last
help-flag-no_tips = Do not explain a rule the first time it matters.
help-play-bots = A bot for the seats after yours, or for the only seat: its name, or MODULE:FUNCTION for your own.
help-play-save = Keep the record in this file too.
    .value = FILE
help-replay-save = Write the record to this file instead of showing it.
    .value = FILE
