// The shapes that the server sends. Every `text`, `label`, `name` and `hint` is already in the player's language.

/** @typedef {Record<string, any>} Facts */

/**
 * A sentence from the server, with the facts it was made from.
 * @typedef {object} Told
 * @property {string} kind
 * @property {Facts} facts
 * @property {string} text Empty for an event that the log leaves out.
 * @property {string | null} tip A line to show the first time this kind comes up.
 * @property {string | null} rule The id of the rules section behind it.
 */

/**
 * `chance` is set on the event that reports a roll or a draw: "d6", "2d6", "d10", "d20" or "card".
 * A roll's number is `facts.roll`.
 * @typedef {Told & {step: number, seat: number | null, chance: string | null}} GameEvent
 */

/**
 * One thing that the seat may do now.
 * @typedef {object} Offer
 * @property {string} action What to send.
 * @property {string} verb
 * @property {string} subject
 * @property {string} target
 * @property {string} label
 * @property {string | null} hint
 * @property {string | null} warning Ask before sending: the mistake can't be undone.
 * @property {string | null} rule
 * @property {OfferOdds | null} odds
 * @property {Facts} facts
 */

/**
 * @typedef {object} OfferOdds
 * @property {number} chance
 * @property {number} margin 0 if it is exact.
 * @property {string} short "74%", or "≈74%" for an estimate.
 * @property {string} text Says what it is the chance of.
 */

/** @typedef {{winners: number[], reason: string, title: string, text: string}} Outcome */

/**
 * What a seat sees once `steps` steps are made. The events of that step have `step === steps`; set-up has 0.
 * @typedef {{steps: number, view: any}} Frame
 */

/**
 * A game as one seat sees it.
 * @typedef {object} SeatView
 * @property {string} id
 * @property {string} game
 * @property {number} revision
 * @property {number | null} seat Null for a spectator.
 * @property {string[]} seats "human" or a bot's id.
 * @property {{name: string, away: boolean}[]} places `away` is a seat that is played on a friend's screen.
 * @property {boolean} spread Whether anyone may be following the game from another screen.
 * @property {Proposal[]} proposals
 * @property {string} dice "computer", "real", or "real-cards" (real dice and real cards).
 * @property {Facts} options
 * @property {number} steps How many steps are made. It falls on undo: drop the events with a later `step`.
 * @property {number} kept How many of them stood already at the revision that the request named.
 * @property {number | null} awaited The seat that must act, or name a roll; null once the game is over, and while
 *   a bot thinks.
 * @property {number | null} thinking The seat of a bot that must be asked to think before the game goes on.
 * @property {string | null} chance What this seat must roll or draw for real now, as in GameEvent.
 * @property {any} view
 * @property {Told | null} prompt
 * @property {Facts} guide What the board needs to help with this choice. Its shape is the game's own. One marked
 *   `dear` is slow to make, and comes `skipped` while the page answers such questions by itself.
 * @property {string[]} actions
 * @property {Offer[]} offers
 * @property {Outcome | null} outcome
 * @property {"free" | "take-back" | null} undo
 * @property {number} take_backs
 * @property {number} hints How many were asked for in this game.
 * @property {boolean} adjusted Whether anything was corrected by hand.
 * @property {Record<string, string[]>} card_names For each card that may be named now, its name in every language.
 * @property {boolean} advised Whether the game has an adviser, for hints and a review.
 * @property {GameEvent[]} events
 * @property {Frame[]} frames One for each step that the request made, with only the fields that differ from `view`.
 */

/**
 * Corrections or a take-back that wait for consent. `seats` have agreed, the proposer first.
 * @typedef {{action: string, label: string, take_back: boolean, seats: number[]}} Proposal
 */

/**
 * What the live line sends.
 * @typedef {object} Pulse
 * @property {number} revision
 * @property {number} notices Grows with each change that makes no revision.
 * @property {number[]} present The seats that are connected.
 * @property {number} spectators
 * @property {string | null} again The id of the next game of the same people.
 */

/** @typedef {{link: string, code: string}} Invitation `code` is the link's QR code, as an image's address. */
/** @typedef {{addresses: string[], address: string, seats: (Invitation | null)[], spectators: Invitation | null}} Invitations */
/** @typedef {{player?: string, name?: string, away?: boolean, reissue?: boolean}} SeatChange */

/** @typedef {{name: string, hint: string | null, rule: string | null, facts: Facts}} Term */
/** @typedef {Record<string, Record<string, Term>>} Legend A game's things by group and id. */

/** @typedef {{id: string, name: string, hint: string | null}} Choice */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"number" | "switch" | "choice" | "choices" | "text"} kind "choices" takes one choice per seat.
 * @property {any} default Null where the rules work it out from the other options.
 * @property {string} label
 * @property {string} help
 * @property {boolean} house_rule False for what every new game asks, such as the character.
 * @property {number} [low]
 * @property {number} [high]
 * @property {Choice[]} [choices]
 */

/** @typedef {{bot: string, games: number, rate: number, low: number, high: number, text: string}} Odds */

/**
 * @typedef {object} Preset
 * @property {string} id
 * @property {string} name
 * @property {string} hint
 * @property {Facts} options
 * @property {Record<string, Facts>} levels Its options for each value of the box's `levels_by`, if they differ.
 * @property {Odds | null} odds
 */

/** @typedef {{name: string, options: Facts}} SavedPreset */
/** @typedef {{presets: SavedPreset[], longest_name: number}} SavedPresets */

/**
 * @typedef {object} Box
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {string} credit
 * @property {boolean} has_companion
 * @property {boolean} has_cards
 * @property {number} usual_games As many as the lab plays in a few seconds.
 * @property {string} levels_by The option that easy, fair and hard depend on.
 * @property {Choice[]} bots
 * @property {Option[]} options
 * @property {Preset[]} presets The first is the one for a first game.
 * @property {Record<string, number>} needs The most that an option can be, if the pack is too small for its default.
 */

/** @typedef {{id: string, name: string | null, added: number | null}} ListedPack Only the user's own were `added`. */
/** @typedef {Box & {pack: string, packs: ListedPack[]}} PackedBox */

/**
 * @typedef {object} PackFault
 * @property {string} text
 * @property {string} cause The text without its place.
 * @property {string | null} nearest What may have been meant.
 * @property {string | null} sheet
 * @property {number | null} row
 * @property {string | null} column
 * @property {string | null} heading
 * @property {string | null} field Its place in a TOML file.
 */

/** @typedef {{data: Facts, legend: Record<string, Record<string, Term>>, needs: Facts}} PackContents */

/**
 * @typedef {object} PackReport
 * @property {string | null} game
 * @property {string | null} name
 * @property {PackFault[]} faults
 * @property {PackFault[]} notes
 * @property {PackContents | null} contents Only a sound pack has them.
 */

/** @typedef {{seats: number, has_rivals: boolean, options: Facts, odds: Odds | null}} Setup */

/** @typedef {{name: string, options: Facts, bots: string[]}} Rival The server names one whose name is empty. */

/**
 * What the lab is asked.
 * @typedef {object} Question
 * @property {string} game
 * @property {string} kind "simulate", "compare" or "tune".
 * @property {Facts} options
 * @property {string[]} bots One for each seat, or one for all.
 * @property {number} seat Whose wins count.
 * @property {number} [games]
 * @property {Rival[]} [against]
 * @property {number} [target]
 * @property {string[]} [vary]
 */

/** @typedef {[tag: string, attributes: Record<string, string>, children: (Markup | string)[]]} Markup */
/** @typedef {{findings: Markup, options: Facts, rules: string, seats: number}} LabView `rules` words the options. */
/** @typedef {{state: string, share: number, view: LabView | null, trouble: string | null}} LabProgress */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {string} summary
 * @property {string | null} reason Null while in progress.
 * @property {number} steps
 * @property {string} updated An ISO 8601 time.
 * @property {boolean} adjusted
 * @property {boolean} advised
 */

/** @typedef {{faction: string, name: string, members: string}} SavedGang `members` is in the game's notation. */
/** @typedef {{gangs: SavedGang[], longest_name: number}} SavedGangs */

/**
 * `tokens` has those of the seats that are played on this screen. With none of them, `spectator` is the one to watch by.
 * @typedef {{game: string, tokens: (string | null)[], spectator: string | null, legend: Legend}} Opened
 */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {string[]} seats
 * @property {Facts} options
 * @property {number} seat Through whose eyes it is shown.
 * @property {number[]} open_seats Those that may be watched.
 * @property {number} first The earliest step that has a frame: above 0 for a game begun under older rules.
 * @property {number} steps
 * @property {GameEvent[]} events
 * @property {Outcome | null} outcome
 * @property {boolean} advised
 */

/** @typedef {{offer: Offer, chance: number, margin: number, figure: string}} Advised `figure` words the chance. */

/**
 * @typedef {object} Hint
 * @property {Advised[]} choices The best first.
 * @property {string | null} reason
 * @property {boolean} exact
 * @property {string} note How the chances are made.
 * @property {number} hints
 */

/** @typedef {{offer: Offer, label: string, chance: number, figure: string}} Judged */

/**
 * @typedef {object} Mistake
 * @property {number} steps How many were made before the decision.
 * @property {string} prompt
 * @property {Judged} made
 * @property {Judged} better
 * @property {string | null} reason
 * @property {number} cost
 * @property {string} cost_text
 */

/** @typedef {{steps: number, change: number, text: string}} Swing A turn of luck; `steps` counts it too. */

/**
 * One seat's rolls of one kind. Fair dice keep the mean between `low` and `high` 95% of the time.
 * @typedef {object} Rolls
 * @property {number | null} seat
 * @property {string} dice
 * @property {number} count
 * @property {number} mean
 * @property {number} low
 * @property {number} high
 * @property {"fair" | "high" | "low" | "uneven" | "few"} verdict
 * @property {string} text
 * @property {{roll: number, count: number, expected: number}[]} faces
 */

/**
 * All in chances to win: `end - start = luck + play + by_hand`.
 * @typedef {object} Review
 * @property {number} seat
 * @property {boolean} exact
 * @property {string} note
 * @property {number} first
 * @property {number} steps
 * @property {number} start
 * @property {number} end
 * @property {number} luck
 * @property {number} play
 * @property {number} by_hand
 * @property {boolean} adjusted
 * @property {number} hints
 * @property {number} take_backs
 * @property {string[]} verdict
 * @property {{steps: number, chance: number}[]} chart
 * @property {Mistake[]} mistakes The costliest first.
 * @property {Swing[]} swings
 * @property {Rolls[]} dice
 */

/** @typedef {{done: number, total: number, review: Review | null}} ReviewProgress */

/** @typedef {{title: string, head: string[], rows: string[][]}} RuleTable */
/** @typedef {{id: string, title: string, paragraphs: string[], rulings: string[], tables: RuleTable[]}} RuleSection */
/** @typedef {{title: string, credit: string, sections: RuleSection[]}} Rulebook */

/**
 * One of the page's own Fluent messages: text, variables and plural or exact selectors.
 * @typedef {(string | {variable: string} | Selector)[]} Pattern
 */
/** @typedef {{select: string, variants: Record<string, Pattern>, otherwise: string}} Selector */

/** @typedef {{error: string, detail: string}} Refusal The body of every 4xx and 5xx. */

export {};

/**
 * Finished games of one character, rules and company. `low` and `high` are the 95% interval of the rate.
 * @typedef {object} ResultRow
 * @property {string} role Empty for a character from a pack of one's own.
 * @property {string | null} preset
 * @property {string[]} others
 * @property {number | null} odds How often `steady` wins them.
 * @property {number} games
 * @property {number} wins
 * @property {number} low
 * @property {number} high
 * @property {number} helped How many had a hint or a take-back.
 */

/** @typedef {Pick<Rolls, "faces"> & {side: string, dice: string, verdict: string} & Record<"count" | "mean" | "low" | "high", number>} SideRolls */
/** @typedef {{game: string, title: string, left_out: number, rows: ResultRow[], dice: SideRolls[]}} Results */
