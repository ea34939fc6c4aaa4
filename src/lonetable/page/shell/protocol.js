// The page's requests and their answers. Don't edit this file: scripts/write_protocol.py makes it from lonetable/app.
// Every `text`, `label`, `name` and `hint` is already in the player's language.

/** @typedef {Record<string, any>} Facts */
/** @typedef {[tag: string, attributes: Record<string, string>, children: (Markup | string)[]]} Markup */
/** @typedef {(string | Variable | Selector)[]} Pattern */
/** @typedef {Record<string, Record<string, Term>>} Legend */

/** @type {Record<keyof Requests, [method: string, path: string]>} */
export const ROUTES = {
  words: ["GET", "words"],
  door: ["GET", "door"],
  boards: ["GET", "boards"],
  catalog: ["GET", "catalog"],
  packed_box: ["GET", "catalog/{game}"],
  rules: ["GET", "rules/{game}"],
  print_game: ["GET", "print/{game}"],
  setup: ["POST", "setup"],
  box_of_game: ["GET", "games/{game_id}/box"],
  rules_of_game: ["GET", "games/{game_id}/rules"],
  start_game: ["POST", "games"],
  play_again: ["POST", "games/{game_id}/again"],
  open_game: ["POST", "games/{game_id}/open"],
  look: ["GET", "games/{game_id}"],
  act: ["POST", "games/{game_id}/actions"],
  preview: ["POST", "games/{game_id}/preview"],
  plan: ["POST", "games/{game_id}/plan"],
  think: ["POST", "games/{game_id}/think"],
  play_on: ["POST", "games/{game_id}/play-on"],
  undo: ["POST", "games/{game_id}/undo"],
  answer: ["POST", "games/{game_id}/answer"],
  dials: ["GET", "games/{game_id}/dials"],
  try_corrections: ["POST", "games/{game_id}/dials"],
  correct: ["POST", "games/{game_id}/corrections"],
  hint: ["POST", "games/{game_id}/hint"],
  review: ["POST", "games/{game_id}/review"],
  retry: ["POST", "games/{game_id}/retry"],
  invitations: ["GET", "games/{game_id}/invitations"],
  let_watch: ["POST", "games/{game_id}/spectators"],
  arrange_seat: ["POST", "games/{game_id}/seats/{seat}"],
  arrange_own_seat: ["POST", "games/{game_id}/seat"],
  saved_games: ["GET", "games"],
  store_summary: ["GET", "store"],
  delete_game: ["DELETE", "games/{game_id}"],
  replay: ["GET", "games/{game_id}/replay"],
  replay_frames: ["GET", "games/{game_id}/frames"],
  download_record: ["GET", "games/{game_id}/record"],
  upload_record: ["POST", "records"],
  download_backup: ["GET", "backup"],
  merge_backup: ["POST", "backup"],
  results: ["GET", "results"],
  saved_presets: ["GET", "presets/{game}"],
  save_preset: ["POST", "presets/{game}"],
  delete_preset: ["DELETE", "presets/{game}"],
  saved_gangs: ["GET", "gangs/{game}"],
  save_gang: ["POST", "gangs/{game}"],
  delete_gang: ["DELETE", "gangs/{game}"],
  packs: ["GET", "packs"],
  pack_guides: ["GET", "packs/guides"],
  check_pack: ["POST", "packs/check"],
  add_pack: ["POST", "packs"],
  save_pack: ["POST", "packs/{game}"],
  pack_report: ["GET", "packs/{game}/{pack}"],
  download_pack: ["GET", "packs/{game}/{pack}/{kind}"],
  delete_pack: ["DELETE", "packs/{game}/{pack}"],
  ask_editor: ["POST", "editors/{game}"],
  ask_editor_in_game: ["POST", "games/{game_id}/editor"],
  daily_page: ["GET", "daily/{game}/{date}"],
  start_daily: ["POST", "daily/{game}/{date}"],
  masters_result: ["GET", "daily/{game}/{date}/master"],
  ladder: ["GET", "ladders/{game}"],
  final_score: ["GET", "games/{game_id}/final-score"],
  send_challenge: ["POST", "games/{game_id}/challenge"],
  challenge_file: ["POST", "games/{game_id}/challenge/file"],
  start_draft: ["GET", "workshop/{game}"],
  check_draft: ["POST", "workshop/{game}"],
  change_cards: ["POST", "workshop/{game}/cards"],
  send_rules: ["POST", "sending/link"],
  rules_file: ["POST", "sending/file"],
  preview_rules: ["POST", "sending/preview"],
  accept_challenge: ["POST", "sending/challenge"],
  accept_rules: ["POST", "sending/accept"],
  lab_build: ["GET", "lab/build"],
  estimate: ["POST", "lab/estimate"],
  search_size: ["POST", "lab/size"],
  start_lab_run: ["POST", "lab/runs"],
  lab_run: ["GET", "lab/runs/{run_id}"],
  stop_lab_run: ["POST", "lab/runs/{run_id}/stop"],
  lab_report: ["GET", "lab/runs/{run_id}/report"],
  lab_csv: ["GET", "lab/runs/{run_id}/csv"],
  companions: ["GET", "companions"],
  start_companion: ["POST", "companions"],
  look_at_companion: ["GET", "companions/{companion_id}"],
  tap_companion: ["POST", "companions/{companion_id}/taps"],
  preview_in_companion: ["POST", "companions/{companion_id}/preview"],
  undo_in_companion: ["POST", "companions/{companion_id}/undo"],
  delete_companion: ["DELETE", "companions/{companion_id}"],
};

/**
 * Each request's parameters, and its answer.
 * @typedef {object} Requests
 * @property {[{}, Words]} words
 * @property {[{}, Door]} door
 * @property {[{}, string[]]} boards
 * @property {[{}, Box[]]} catalog
 * @property {[{game: string, pack?: string}, PackedBox]} packed_box
 * @property {[{game: string, pack?: string}, Rulebook]} rules
 * @property {[{game: string, paper?: string, ink?: string, options?: string, part?: string}, File]} print_game
 * @property {[{body: GameWithOptions}, Setup]} setup
 * @property {[{game_id: string}, BoxOfGame]} box_of_game
 * @property {[{game_id: string}, Rulebook]} rules_of_game
 * @property {[{body: Order}, Started]} start_game
 * @property {[{game_id: string}, Created]} play_again
 * @property {[{game_id: string}, Opened]} open_game
 * @property {[{game_id: string, since?: number, frames?: boolean, unguided?: string}, SeatView]} look
 * @property {[{game_id: string, body: Act, unguided?: string, unasked?: boolean}, SeatView]} act
 * @property {[{game_id: string, body: Candidate}, LegalPreview | RefusedPreview]} preview
 * @property {[{game_id: string, body: PlanRequest}, Facts]} plan
 * @property {[{game_id: string, body: Revision, unguided?: string}, SeatView]} think
 * @property {[{game_id: string}, BotsProgress]} play_on
 * @property {[{game_id: string, body: Undo}, SeatView]} undo
 * @property {[{game_id: string, body: Vote}, CurrentRevision]} answer
 * @property {[{game_id: string}, Form]} dials
 * @property {[{game_id: string, body: Corrections}, Trial]} try_corrections
 * @property {[{game_id: string, body: ProposedCorrections}, CurrentRevision]} correct
 * @property {[{game_id: string, body: Revision}, Hint]} hint
 * @property {[{game_id: string, seat?: number | null}, ReviewProgress]} review
 * @property {[{game_id: string, body: Retry}, Created]} retry
 * @property {[{game_id: string, address?: string}, Invitations]} invitations
 * @property {[{game_id: string, body: Spectators}, null]} let_watch
 * @property {[{game_id: string, seat: number, body: SeatChange}, null]} arrange_seat
 * @property {[{game_id: string, body: OwnSeatChange}, null]} arrange_own_seat
 * @property {[{most?: number}, SavedGame[]]} saved_games
 * @property {[{}, StoreSummary]} store_summary
 * @property {[{game_id: string}, null]} delete_game
 * @property {[{game_id: string, seat?: number | null}, Replay]} replay
 * @property {[{game_id: string, start: number, stop: number, seat?: number | null}, Frame[]]} replay_frames
 * @property {[{game_id: string}, File]} download_record
 * @property {[{content: Blob}, Created]} upload_record
 * @property {[{}, File]} download_backup
 * @property {[{content: Blob, file?: string}, MergeReport]} merge_backup
 * @property {[{}, Results[]]} results
 * @property {[{game: string}, SavedPresets]} saved_presets
 * @property {[{game: string, body: SavedPreset}, SavedPresets]} save_preset
 * @property {[{game: string, name: string}, SavedPresets]} delete_preset
 * @property {[{game: string}, SavedGangs]} saved_gangs
 * @property {[{game: string, body: SavedGang}, SavedGangs]} save_gang
 * @property {[{game: string, faction: string, name: string}, SavedGangs]} delete_gang
 * @property {[{}, Record<string, ListedPack[]>]} packs
 * @property {[{}, Record<string, PackGuide>]} pack_guides
 * @property {[{file: string, content: Blob}, PackReport]} check_pack
 * @property {[{file: string, content: Blob}, AddedPack]} add_pack
 * @property {[{game: string, body: MadePack}, AddedPack]} save_pack
 * @property {[{game: string, pack: string}, PackReport]} pack_report
 * @property {[{game: string, pack: string, kind: "xlsx" | "csv" | "toml"}, File]} download_pack
 * @property {[{game: string, pack: string}, null]} delete_pack
 * @property {[{game: string, body: EditorQuestion}, Facts]} ask_editor
 * @property {[{game_id: string, body: EditorQuestion}, Facts]} ask_editor_in_game
 * @property {[{game: string, date: string}, DailyPage]} daily_page
 * @property {[{game: string, date: string}, Started]} start_daily
 * @property {[{game: string, date: string}, MastersResult]} masters_result
 * @property {[{game: string}, Rung[]]} ladder
 * @property {[{game_id: string, today?: string}, FinalScore | null]} final_score
 * @property {[{game_id: string, body: Addressed}, SentRules]} send_challenge
 * @property {[{game_id: string}, File]} challenge_file
 * @property {[{game: string, pack?: string}, Facts]} start_draft
 * @property {[{game: string, body: Draft}, DraftReport]} check_draft
 * @property {[{game: string, body: CardChange}, ChangedDraft]} change_cards
 * @property {[{body: Sending}, SentRules]} send_rules
 * @property {[{body: GameWithOptions}, File]} rules_file
 * @property {[{content: Blob}, RulesPreview]} preview_rules
 * @property {[{content: Blob}, Started]} accept_challenge
 * @property {[{content: Blob}, AcceptedRules]} accept_rules
 * @property {[{}, LabBuild]} lab_build
 * @property {[{body: GameWithOptions}, Estimate]} estimate
 * @property {[{body: Question}, SearchSize]} search_size
 * @property {[{body: Question}, Created]} start_lab_run
 * @property {[{run_id: string}, LabProgress]} lab_run
 * @property {[{run_id: string}, LabProgress]} stop_lab_run
 * @property {[{run_id: string}, File]} lab_report
 * @property {[{run_id: string}, File]} lab_csv
 * @property {[{}, ListedCompanion[]]} companions
 * @property {[{body: NewCompanion}, Created]} start_companion
 * @property {[{companion_id: string}, any]} look_at_companion
 * @property {[{companion_id: string, body: Tap}, any]} tap_companion
 * @property {[{companion_id: string, body: Candidate}, LegalPreview | RefusedPreview]} preview_in_companion
 * @property {[{companion_id: string, body: Revision}, any]} undo_in_companion
 * @property {[{companion_id: string}, null]} delete_companion
 */

/**
 * @typedef {object} AcceptedRules
 * @property {string} game
 * @property {Facts} options
 * @property {number} seats
 */

/**
 * @typedef {object} Act
 * @property {number} revision
 * @property {string} action
 */

/**
 * @typedef {object} AddedPack
 * @property {string} game
 * @property {string} id
 * @property {string} pack the value of the option `pack` that plays it
 */

/**
 * @typedef {object} Addressed
 * @property {string} [address] of the page that opens it
 */

/**
 * @typedef {object} Advised
 * @property {Offer} offer
 * @property {number} chance
 * @property {number} margin
 * @property {string} figure the chance in words
 * @property {string} short the same without its margin
 */

/**
 * @typedef {object} BotsProgress
 * @property {number} steps
 * @property {boolean} over
 */

/**
 * @typedef {object} Box
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {string} credit
 * @property {string} editor the name of its own editor, if it has one
 * @property {boolean} has_board
 * @property {boolean} has_cards
 * @property {boolean} has_companion
 * @property {boolean} has_corrections
 * @property {boolean} has_daily
 * @property {boolean} has_ladder
 * @property {string[]} roles the options that say whom a seat plays
 * @property {Record<string, string>} more_boxes the names of further whole packs that come with it, by id
 * @property {boolean} has_packs
 * @property {boolean} has_printout
 * @property {boolean} has_survey
 * @property {boolean} has_workshop
 * @property {number} usual_games as many as the lab plays in a few seconds
 * @property {string} levels_by the option that easy, fair and hard depend on
 * @property {Choice[]} bots
 * @property {Option[]} options
 * @property {Record<string, number>} needs the most that an option can be, if the pack is too small for its default
 * @property {Preset[]} presets the first is the one for a first game
 */

/**
 * @typedef {object} BoxOfGame
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {string} credit
 * @property {string} editor
 * @property {boolean} has_board
 * @property {boolean} has_cards
 * @property {boolean} has_companion
 * @property {boolean} has_corrections
 * @property {boolean} has_daily
 * @property {boolean} has_ladder
 * @property {string[]} roles
 * @property {Record<string, string>} more_boxes
 * @property {boolean} has_packs
 * @property {boolean} has_printout
 * @property {boolean} has_survey
 * @property {boolean} has_workshop
 * @property {number} usual_games
 * @property {string} levels_by
 * @property {Choice[]} bots
 * @property {Option[]} options
 * @property {Record<string, number>} needs
 * @property {Preset[]} presets
 * @property {string | null} pack null once it has been deleted
 * @property {CardFigure[]} figures those that this game has changed
 */

/**
 * An ability in its parts. An outcome has no trigger.
 * @typedef {object} BuiltPhrase
 * @property {string} trigger
 * @property {boolean} once
 * @property {BuiltTerm[]} conditions
 * @property {BuiltTerm[]} cost
 * @property {BuiltTerm[]} effects
 * @property {string} fork
 * @property {BuiltTerm[]} test
 * @property {BuiltTerm[]} first
 * @property {BuiltTerm[]} second
 */

/**
 * @typedef {object} BuiltTerm
 * @property {string} template
 * @property {number} number
 * @property {boolean} negated
 */

/**
 * An action to preview.
 * @typedef {object} Candidate
 * @property {string} action
 * @property {number | null} [revision] ignored, so that the body of an action can be previewed as it is
 */

/**
 * `new` and `copy` make a card with this name; `change` takes one of the standard pack's into an add-on.
 * @typedef {object} CardChange
 * @property {Facts} data
 * @property {string} [section]
 * @property {string} [card]
 * @property {"new" | "copy" | "change" | "remove"} change
 * @property {string} [name]
 */

/**
 * One number on one card. It is set like an option, and its default is what the pack says.
 * @typedef {object} CardFigure
 * @property {string} name
 * @property {string} kind
 * @property {any} default
 * @property {string} label
 * @property {string} help
 * @property {boolean} house_rule
 * @property {number} [low]
 * @property {number} [high]
 * @property {Choice[]} [choices]
 * @property {string[]} [instead_of]
 * @property {string} card the card's name
 * @property {string} group its kind, such as "Monster"
 */

/**
 * @typedef {object} CardForm
 * @property {FormField[]} fields
 * @property {PhraseMenus} menus
 * @property {Record<string, BuiltPhrase[]>} phrases by field
 * @property {string[]} inherited the fields with forms of a name that came from the card's original
 * @property {string[]} texts of its abilities
 * @property {Facts} trial the options of a game that brings it at once
 */

/**
 * @typedef {object} CardKind
 * @property {string} section
 * @property {string} name
 * @property {boolean} has_id
 * @property {NamedCard[]} own in the draft
 * @property {NamedCard[]} others in the pack beneath it
 */

/**
 * @typedef {object} ChallengePreview
 * @property {number | null} to_beat
 * @property {string | null} trouble why its deal can't be played here. Its rules still can.
 */

/**
 * @typedef {object} ChangedDraft
 * @property {Facts} data
 * @property {string} card
 */

/**
 * @typedef {object} ChartPoint
 * @property {number} steps
 * @property {number} chance
 */

/**
 * @typedef {object} Choice
 * @property {string} id
 * @property {string} name
 * @property {string | null} hint
 * @property {Facts} [facts] of an option's value, for the board's own part of the form
 */

/**
 * @typedef {object} Corrections
 * @property {string[]} actions
 */

/**
 * @typedef {object} Created
 * @property {string} id
 */

/**
 * @typedef {object} CurrentRevision
 * @property {number} revision
 */

/**
 * @typedef {object} DailyPage
 * @property {string} date
 * @property {string} rules
 * @property {DailyTry | null} first
 * @property {DailyTry[]} others the first tries on other dates, the latest first
 */

/**
 * @typedef {object} DailyTry
 * @property {string} id
 * @property {string} date
 * @property {number | null} points null while it goes on
 * @property {boolean} has_won
 * @property {boolean} is_marked by a hint, a take-back or a correction
 */

/**
 * How this browser stands to the table.
 * @typedef {object} Door
 * @property {boolean} shared
 * @property {boolean} host
 * @property {number} longest_name
 */

/**
 * @typedef {object} Draft
 * @property {Facts} data a pack or an add-on, as in its TOML file. It may be faulty.
 * @property {string} [section] of the card that is open, if any
 * @property {string} [card]
 */

/**
 * @typedef {object} DraftFault
 * @property {string} section
 * @property {string} card
 * @property {string} text
 */

/**
 * @typedef {object} DraftReport
 * @property {CardKind[]} kinds
 * @property {DraftFault[]} faults
 * @property {DraftFault[]} notes
 * @property {PackContents} contents without the faulty cards
 * @property {CardForm | null} form
 */

/**
 * @typedef {object} EditorQuestion
 * @property {string} ask the game's editor says what may be asked
 * @property {Facts} [draft]
 * @property {string} [about]
 */

/**
 * @typedef {object} Estimate
 * @property {number} games
 * @property {number} rate
 * @property {number} low
 * @property {number} high
 * @property {string | null} text
 */

/**
 * @typedef {object} Face
 * @property {number} roll
 * @property {number} count
 * @property {number} expected
 */

/**
 * @typedef {object} FieldGroup
 * @property {string} title
 * @property {(FigureField | PickField | PointField)[]} fields
 */

/**
 * @typedef {object} FigureField
 * @property {string} head
 * @property {string} label
 * @property {"figure"} kind
 * @property {number} now
 * @property {number} low
 * @property {number} high
 */

/**
 * What a finished game came to.
 * @typedef {object} FinalScore
 * @property {Score} score
 * @property {number | null} best before this game, under the same rules and with the same character
 * @property {number | null} to_beat
 * @property {string} date of a daily deal
 * @property {boolean} is_first_try
 * @property {boolean} is_marked
 * @property {string[]} lines to paste into a chat
 * @property {NextThing | null} next
 */

/**
 * @typedef {object} Form
 * @property {FieldGroup[]} groups
 * @property {string[]} notes
 */

/**
 * @typedef {object} FormField
 * @property {string} id
 * @property {(string | number)[]} path from the top of the pack
 * @property {string} label
 * @property {"text" | "picture" | "number" | "numbers" | "switch" | "term" | "terms" | "outcome" | "abilities"} control
 * @property {any} default what the rules take if it is absent
 * @property {boolean} is_rare
 * @property {number} [low]
 * @property {number} [high]
 * @property {MenuEntry[]} [entries]
 * @property {string[]} [parts] the labels of a list whose length is fixed
 * @property {string} [shown_by] it is there only while that field has one of `shown_for`
 * @property {string[]} [shown_for]
 * @property {any} [first] its value when it appears
 */

/**
 * What a seat sees once `steps` steps are made.
 * @typedef {object} Frame
 * @property {number} steps
 * @property {any} view
 */

/**
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {Facts} facts
 * @property {string} text
 * @property {string | null} tip
 * @property {string | null} rule
 * @property {number} step 0 for set-up
 * @property {number | null} seat
 * @property {string | null} chance "d6", "2d6", "d10", "d20" or "card" if it reports one; a roll's number is `facts.roll`
 */

/**
 * @typedef {object} GameWithOptions
 * @property {string} game
 * @property {Facts} [options]
 */

/**
 * @typedef {object} Hint
 * @property {Advised[]} choices the best first
 * @property {string | null} reason
 * @property {boolean} exact
 * @property {string | null} warning to show with the choices, if the hint is rough
 * @property {string} note how the chances are made
 * @property {number} hints
 */

/**
 * @typedef {object} Invitation
 * @property {string} link
 * @property {string} code the link's QR code, as an image's address
 */

/**
 * @typedef {object} Invitations
 * @property {string[]} addresses
 * @property {string} address
 * @property {(Invitation | null)[]} seats
 * @property {Invitation | null} spectators
 */

/**
 * @typedef {object} Judged
 * @property {string} action
 * @property {string} label
 * @property {Offer} offer
 * @property {number} chance
 * @property {string} figure the chance in words
 */

/**
 * @typedef {object} LabBuild
 * @property {string | null} advice how to get the compiled build, unless this is it
 */

/**
 * @typedef {object} LabProgress
 * @property {string} state "running", "done" or "stopped"
 * @property {number} share
 * @property {LabView | null} view
 * @property {string | null} trouble
 */

/**
 * @typedef {object} LabView
 * @property {Markup} findings
 * @property {Facts} options
 * @property {string} rules the options in words
 * @property {number} seats
 */

/**
 * @typedef {object} LegalPreview
 * @property {string} action
 * @property {string} verb
 * @property {string} subject
 * @property {string} target
 * @property {string} label
 * @property {string | null} hint
 * @property {string | null} warning
 * @property {string | null} rule
 * @property {Odds | null} odds
 * @property {Facts} facts
 * @property {true} legal
 */

/**
 * @typedef {object} ListedCompanion
 * @property {string} id
 * @property {string} updated
 * @property {string} summary
 * @property {boolean} over
 */

/**
 * @typedef {object} ListedPack
 * @property {string} id
 * @property {string | null} name
 * @property {number | null} added only the user's own have the time
 * @property {string[]} adds the sections that an add-on holds; empty for a whole pack
 */

/**
 * @typedef {object} MadePack
 * @property {Facts} data as in a pack's TOML file
 * @property {string} [replaces] the id of an earlier version, which is deleted unless a preset holds it
 */

/**
 * @typedef {object} MastersResult
 * @property {number} points
 * @property {boolean} has_won
 */

/**
 * One thing that a menu offers. If its template has a "#", a number goes there.
 * @typedef {object} MenuEntry
 * @property {string} template
 * @property {string} label
 * @property {string} [group]
 * @property {number} [low]
 * @property {number} [high]
 * @property {string[]} [triggers] those that it may stand with; "" is an outcome with no trigger
 */

/**
 * @typedef {object} MergeReport
 * @property {Tally} games
 * @property {Tally} companions
 * @property {Tally} presets
 * @property {Tally} gangs
 * @property {Tally} packs
 */

/**
 * @typedef {object} Mistake
 * @property {number} steps how many were made before the decision
 * @property {string} prompt
 * @property {Judged} made
 * @property {Judged} better
 * @property {string | null} reason
 * @property {string | null} hinted says so, if a hint advised the choice that was made, or may have
 * @property {number} cost
 * @property {string} cost_text
 */

/**
 * @typedef {object} Named
 * @property {string} id
 * @property {string} name
 */

/**
 * @typedef {object} NamedCard
 * @property {string} id
 * @property {string} name
 */

/**
 * @typedef {object} NewCompanion
 * @property {string | null} [game] by default, the first that has a companion
 * @property {Facts} [options]
 * @property {boolean} [real_cards]
 */

/**
 * @typedef {object} NextThing
 * @property {"rung" | "daily"} kind
 * @property {number} number of the rung
 * @property {string} name
 */

/**
 * One figure beside a choice.
 * @typedef {object} Odds
 * @property {number} chance
 * @property {number} margin 0 if the figure is exact
 * @property {string} short such as "74%" or "≈74%"
 * @property {string} text what it is the chance of, with its margin
 */

/**
 * One thing that a seat may do now.
 * @typedef {object} Offer
 * @property {string} action what to send
 * @property {string} verb
 * @property {string} subject
 * @property {string} target
 * @property {string} label
 * @property {string | null} hint
 * @property {string | null} warning ask before sending, since the mistake can't be undone
 * @property {string | null} rule
 * @property {Odds | null} odds
 * @property {Facts} facts
 */

/**
 * @typedef {object} Opened
 * @property {string} game
 * @property {(string | null)[]} tokens those of the seats that are played on this screen
 * @property {string | null} spectator the token to watch by, for someone with no seat here
 * @property {Legend} legend
 * @property {string | null} again the id of the same people's latest game, if they have gone on to another
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} kind "number", "switch", "choice", "text", or "choices", which takes one choice for each seat
 * @property {any} default null where the rules work it out from the other options
 * @property {string} label
 * @property {string} help
 * @property {boolean} house_rule false for what every new game asks, such as the character
 * @property {number} [low]
 * @property {number} [high]
 * @property {Choice[]} [choices]
 * @property {string[]} [instead_of] only a lineup has this. It has from `low` to `high` seats.
 */

/**
 * @typedef {object} Order
 * @property {string} game
 * @property {Facts} [options]
 * @property {string | null} [preset]
 * @property {string[] | null} [seats]
 * @property {string} [dice]
 * @property {number[]} [away] the seats that are played on friends' screens
 */

/**
 * @typedef {object} Outcome
 * @property {number[]} winners
 * @property {string} reason
 * @property {string} title
 * @property {string} text
 */

/**
 * @typedef {object} OwnSeatChange
 * @property {string | null} [player]
 * @property {string | null} [name]
 */

/**
 * How a front end is to put the seat's question.
 * @typedef {object} Pace
 * @property {string | null} automatic the action to send without asking
 * @property {boolean} lingers whether to leave a moment for an undo before it
 * @property {Run[]} runs
 * @property {Record<string, string>} standing the action of each standing order that answers this question, by the order's id
 * @property {"curtain" | "veil" | null} cover null unless the people at this screen have secrets from each other
 * @property {boolean} needs_secrets whether the question can't be put without showing the seat's secrets
 */

/**
 * @typedef {object} PackContents
 * @property {Facts} data
 * @property {Legend} legend
 * @property {Record<string, number>} needs
 * @property {string[] | null} added the ids that an add-on holds. Its `data` is that of the standard pack with it laid over.
 */

/**
 * @typedef {object} PackFault
 * @property {string} text
 * @property {string} cause the text without its place
 * @property {string | null} nearest what may have been meant
 * @property {string | null} sheet
 * @property {number | null} row
 * @property {string | null} column
 * @property {string | null} heading
 * @property {string | null} field its place in a TOML file
 * @property {string[]} also the other rows or fields with the same fault
 */

/**
 * @typedef {object} PackGuide
 * @property {string[][]} sample a header, and rows that could be added to the standard pack
 * @property {WordList[]} vocabulary
 */

/**
 * @typedef {object} PackReport
 * @property {string | null} game
 * @property {string | null} name
 * @property {PackFault[]} faults
 * @property {PackFault[]} notes
 * @property {PackContents | null} contents only a sound pack has them
 */

/**
 * A box with one pack's own choices and presets.
 * @typedef {object} PackedBox
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {string} credit
 * @property {string} editor
 * @property {boolean} has_board
 * @property {boolean} has_cards
 * @property {boolean} has_companion
 * @property {boolean} has_corrections
 * @property {boolean} has_daily
 * @property {boolean} has_ladder
 * @property {string[]} roles
 * @property {Record<string, string>} more_boxes
 * @property {boolean} has_packs
 * @property {boolean} has_printout
 * @property {boolean} has_survey
 * @property {boolean} has_workshop
 * @property {number} usual_games
 * @property {string} levels_by
 * @property {Choice[]} bots
 * @property {Option[]} options
 * @property {Record<string, number>} needs
 * @property {Preset[]} presets
 * @property {string} pack its layers' ids, joined by "+"
 * @property {ListedPack[]} packs
 * @property {CardFigure[]} figures
 */

/**
 * @typedef {object} PhraseMenus
 * @property {MenuEntry[]} triggers
 * @property {MenuEntry[]} conditions
 * @property {MenuEntry[]} effects
 * @property {MenuEntry[]} costs
 * @property {MenuEntry[]} tests
 * @property {boolean} has_choice
 * @property {string} once the label of that clause
 * @property {string[]} limited triggers that start with `once`, since they need some limit
 */

/**
 * @typedef {object} PickField
 * @property {string} head
 * @property {string} label
 * @property {"pick"} kind
 * @property {string | null} now
 * @property {Named[]} choices
 */

/**
 * What a player points at on a board, for the game to make a plan of.
 * @typedef {object} PlanRequest
 * @property {number[] | null} [place]
 * @property {number | null} [piece]
 * @property {string | null} [like] the action that the plan must begin with
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} away whether the seat is played on a friend's screen
 */

/**
 * @typedef {object} PointField
 * @property {string} head
 * @property {string} label
 * @property {"point"} kind
 * @property {number[]} now
 * @property {string[]} axes
 * @property {Named | null} upper
 * @property {Sketch} sketch
 */

/**
 * @typedef {object} Preset
 * @property {string} id
 * @property {string} name
 * @property {string} hint
 * @property {Facts} options
 * @property {Record<string, Facts>} levels its options for each value of the box's `levels_by`, if they differ
 * @property {WinRate | null} odds
 */

/**
 * Corrections or a take-back that wait for consent.
 * @typedef {object} Proposal
 * @property {string} action
 * @property {string} label
 * @property {boolean} take_back
 * @property {number[]} seats those that have agreed, the proposer first
 */

/**
 * @typedef {object} ProposedCorrections
 * @property {number} revision
 * @property {string[]} actions
 */

/**
 * A live update. It holds nothing secret.
 * @typedef {object} Pulse
 * @property {number} revision
 * @property {number} notices grows with each change that makes no revision
 * @property {number[]} present the seats that are connected
 * @property {number} spectators
 * @property {string | null} again the id of the same people's next game
 */

/**
 * @typedef {object} Question
 * @property {string} game
 * @property {Facts} [options]
 * @property {"simulate" | "compare" | "tune" | "cards"} kind
 * @property {string[] | null} [bots] one for each seat, or one for all
 * @property {number | null} [games]
 * @property {number} [seed]
 * @property {number} [seat] whose wins count
 * @property {Rival[]} [against]
 * @property {number} [target]
 * @property {string[]} [vary]
 */

/**
 * @typedef {object} RefusedPreview
 * @property {false} legal
 * @property {string} error
 * @property {string} detail
 * @property {string[]} [also] further faults
 */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {string[]} seats
 * @property {number} seat through whose eyes it is shown
 * @property {number[]} open_seats those that may be watched
 * @property {Facts} options
 * @property {number} first the earliest step that has a frame: above 0 for a game begun under older rules
 * @property {number} steps
 * @property {GameEvent[]} events
 * @property {Outcome | null} outcome
 * @property {boolean} adjusted
 * @property {boolean} advised
 */

/**
 * The finished games of one character, rules and players.
 * @typedef {object} ResultRow
 * @property {string} role empty for a character from a pack of one's own
 * @property {string | null} preset
 * @property {string} rules in words, those that the preset does not account for
 * @property {boolean} own_pack
 * @property {string[]} others
 * @property {number | null} odds how often `steady` wins them
 * @property {number} games
 * @property {number} wins
 * @property {number} low with `high`, the 95% interval of the rate
 * @property {number} high
 * @property {number} helped how many had a hint or a take-back
 */

/**
 * @typedef {object} Results
 * @property {string} game
 * @property {string} title
 * @property {number} left_out
 * @property {number} repeats further endings of games that are counted already
 * @property {ResultRow[]} rows
 * @property {Standing[]} standings
 * @property {SideRolls[]} dice
 */

/**
 * @typedef {object} Retry
 * @property {number} steps
 */

/**
 * All in chances to win: `end - start = luck + play + by_hand`.
 * @typedef {object} Review
 * @property {string} game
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
 * @property {ChartPoint[]} chart
 * @property {Mistake[]} mistakes the costliest first
 * @property {Swing[]} swings
 * @property {SeatRolls[]} dice
 */

/**
 * @typedef {object} ReviewProgress
 * @property {number} done
 * @property {number} total
 * @property {Review | null} review
 */

/**
 * @typedef {object} Revision
 * @property {number} revision
 */

/**
 * Other rules or bots, to compare with. One without a name is called by what sets it apart.
 * @typedef {object} Rival
 * @property {string} [name]
 * @property {Facts} [options]
 * @property {string[] | null} [bots]
 */

/**
 * @typedef {object} RuleTable
 * @property {string} title
 * @property {string[]} head
 * @property {string[][]} rows
 */

/**
 * @typedef {object} Rulebook
 * @property {string} title
 * @property {string} credit
 * @property {Section[]} sections
 */

/**
 * @typedef {object} RulesPreview
 * @property {string} game
 * @property {string} name
 * @property {string[]} settings the options that differ from the written rules, in words
 * @property {ChallengePreview | null} challenge
 * @property {PackContents | null} contents null with the standard pack
 */

/**
 * Several choices that one click makes, such as fighting on. It keeps its id from each choice to the next.
 * @typedef {object} Run
 * @property {string} id
 * @property {string} action its choice now
 * @property {string[]} route the ids of the places that it would pass, if it is a walk
 * @property {boolean} can_start
 * @property {boolean} goes_on whether it makes this choice if it is already under way
 */

/**
 * @typedef {object} Rung
 * @property {string} preset
 * @property {string} name
 * @property {string} hint
 * @property {Facts} options
 * @property {boolean} is_open
 * @property {string[]} won_by characters
 */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} game
 * @property {string} summary
 * @property {string | null} reason null while it is in progress
 * @property {string} winners who won, in words; empty while it is in progress
 * @property {number} steps
 * @property {string} updated an ISO 8601 time
 * @property {boolean} adjusted
 */

/**
 * @typedef {object} SavedGang
 * @property {string} faction
 * @property {string} name
 * @property {string} members in the game's notation
 */

/**
 * @typedef {object} SavedGangs
 * @property {SavedGang[]} gangs
 * @property {number} longest_name
 */

/**
 * @typedef {object} SavedPreset
 * @property {string} name
 * @property {Facts} options
 */

/**
 * @typedef {object} SavedPresets
 * @property {SavedPreset[]} presets
 * @property {number} longest_name
 */

/**
 * @typedef {object} Score
 * @property {string} role
 * @property {number} total
 * @property {ScorePart[]} parts
 */

/**
 * @typedef {object} ScorePart
 * @property {string} label
 * @property {number} count
 * @property {number} each
 */

/**
 * @typedef {object} SearchSize
 * @property {number} count
 * @property {number} most
 * @property {number} games
 */

/**
 * @typedef {object} SeatChange
 * @property {string | null} [player]
 * @property {string | null} [name]
 * @property {boolean | null} [away]
 * @property {boolean} [reissue]
 */

/**
 * @typedef {object} SeatRolls
 * @property {number} count
 * @property {number} mean
 * @property {number} fair
 * @property {number} low
 * @property {number} high
 * @property {string} verdict
 * @property {Face[]} faces
 * @property {number | null} seat
 * @property {string} dice
 * @property {string} text
 */

/**
 * A game as one seat sees it on the page.
 * @typedef {object} SeatView
 * @property {string} id
 * @property {string} game
 * @property {Facts} options
 * @property {string[]} seats
 * @property {string} dice
 * @property {number} revision
 * @property {number} steps
 * @property {number | null} seat
 * @property {number | null} awaited
 * @property {any} view
 * @property {Told | null} prompt
 * @property {string[]} actions
 * @property {Offer[]} offers
 * @property {GameEvent[]} events
 * @property {Outcome | null} outcome
 * @property {number} take_backs
 * @property {number} hints
 * @property {boolean} adjusted
 * @property {Proposal[]} proposals
 * @property {Player[]} places
 * @property {boolean} spread whether anyone may be following the game from another screen
 * @property {number} kept how many of the steps stood already at the revision that the request named
 * @property {number | null} thinking the seat of a bot that must be asked to think before the game goes on
 * @property {string | null} chance what this seat must roll or draw for real now, as in GameEvent
 * @property {Facts} guide what the board needs to help with this choice, in a shape of the game's own
 * @property {Record<string, string[]>} card_names for each card that may be named now, its name in every language
 * @property {"free" | "take-back" | null} undo
 * @property {string} take_back_label what this seat's take-back would undo, where other people must agree to it
 * @property {boolean} refused whether someone said no to what this seat last proposed or agreed to
 * @property {Pace} pace
 * @property {boolean} advised whether the game has hints and a review
 * @property {Frame[]} frames one for each step that the request made, with only the fields that differ from `view`
 */

/**
 * @typedef {object} Section
 * @property {string} id
 * @property {string} title
 * @property {string[]} paragraphs
 * @property {string[]} rulings
 * @property {RuleTable[]} tables
 */

/**
 * @typedef {object} Selector
 * @property {string} select
 * @property {Record<string, Pattern>} variants
 * @property {string} otherwise
 */

/**
 * Rules to make a link of.
 * @typedef {object} Sending
 * @property {string} [address]
 * @property {string} game
 * @property {Facts} [options]
 */

/**
 * @typedef {object} SentRules
 * @property {string} name
 * @property {string | null} link null if they are too large
 * @property {string | null} code a picture of the link's QR code, if it fits one
 */

/**
 * @typedef {object} Setup
 * @property {number} seats
 * @property {boolean} has_rivals
 * @property {Facts} options
 * @property {WinRate | null} odds
 */

/**
 * @typedef {object} SideRolls
 * @property {number} count
 * @property {number} mean
 * @property {number} fair
 * @property {number} low
 * @property {number} high
 * @property {string} verdict
 * @property {Face[]} faces
 * @property {string} side
 * @property {string} dice
 */

/**
 * @typedef {object} Sketch
 * @property {number} width
 * @property {number} height
 * @property {boolean} is_grid its points are squares, written row first
 * @property {[number, number, number, number, string][]} boxes each x, y, width, height and tone
 * @property {[number, number, string, string][]} dots each x, y, label and tone
 */

/**
 * @typedef {object} Spectators
 * @property {boolean} allowed
 */

/**
 * How one character has done.
 * @typedef {object} Standing
 * @property {string} role
 * @property {number} games
 * @property {number} best
 * @property {number} streak
 * @property {number} longest_streak
 * @property {number} rung the highest that was won
 */

/**
 * @typedef {object} Started
 * @property {string} id
 * @property {(string | null)[]} tokens by seat; null for a bot's
 */

/**
 * @typedef {object} StoreSummary
 * @property {number} in_progress
 * @property {number} finished
 * @property {string | null} notice of a repair
 */

/**
 * A turn of luck.
 * @typedef {object} Swing
 * @property {number} steps counting its own
 * @property {number} change
 * @property {string} text
 */

/**
 * What became of the backup's things of one kind. Each is counted once.
 * @typedef {object} Tally
 * @property {number} added
 * @property {number} moved_on the backup's was further on, and ours was brought up to it
 * @property {number} kept_twice the two differ
 * @property {number} further_here
 * @property {number} already_here
 * @property {number} damaged left out
 * @property {number} unsupported left out: it needs a newer Lonetable, or a plug-in
 */

/**
 * @typedef {object} Tap
 * @property {number} revision
 * @property {string} tap
 */

/**
 * One of the game's things, with its explanation.
 * @typedef {object} Term
 * @property {string} name
 * @property {string | null} hint
 * @property {string | null} rule
 * @property {Facts} facts
 */

/**
 * A sentence, with the facts that it was made from.
 * @typedef {object} Told
 * @property {string} kind
 * @property {Facts} facts
 * @property {string} text empty for an event that the log leaves out
 * @property {string | null} tip a line to show the first time that this kind comes up
 * @property {string | null} rule the id of the rulebook's section behind it
 */

/**
 * @typedef {object} Trial
 * @property {string[]} changes in words, as far as the first that is refused
 * @property {string | null} refusal
 */

/**
 * @typedef {object} Undo
 * @property {number} revision
 * @property {boolean} [take_back]
 */

/**
 * @typedef {object} Variable
 * @property {string} variable
 */

/**
 * @typedef {object} Vote
 * @property {number} revision
 * @property {string} proposal
 * @property {boolean} agrees
 */

/**
 * @typedef {object} WinRate
 * @property {string} bot
 * @property {number} games
 * @property {number} rate
 * @property {number} low
 * @property {number} high
 * @property {string} text
 */

/**
 * @typedef {object} WordList
 * @property {string} title
 * @property {string[]} words
 */

/**
 * The page's own Fluent messages, parsed.
 * @typedef {object} Words
 * @property {string} lang
 * @property {Record<string, Pattern>} words
 */
