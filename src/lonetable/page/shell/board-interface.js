// What a game's board and the shell promise each other.
//
// A board is the folder board/ in a game's package. It is served as boards/<game id>/, so ../../shell/ is this folder.
//   board.js       a BoardModule
//   gallery.js     a GalleryModule, for a game that takes packs
//   editor/index.js  `editorScreen`, for a game with an editor (kit/editor.py)
//   theme.css      the custom properties of css/base.css, under [data-game="<game id>"]
//   board.css      its layout, loaded only at the table
//   art/cover.svg  8:5, shown on the theme's --paper
// Its messages are in the game's text/<lang>/board/, and a plug-in's have names that start with its id.
// Nothing in the shell names a game. examples/twenty has a small board. This interface is not public yet, and may change.
//
// Three attributes tie a board's elements to the shell:
//   data-keys="KeyW ArrowUp"  these physical keys click it
//   data-focus="bag-2"        the focus returns to it after a redraw
//   data-action="move up"     the offer that it sends, for hints and tests
//
// A board's root is a Frame (ui/frame.js), which lays out its slots and the table's parts for an upright phone, a
// sideways one and a wide screen. Styles ask the root's `data-layout` which it is, and have no breakpoints of their own.
// A Camera (ui/camera.js) keeps the lit places in sight, clear of the tip, of the frame's foot and of `data-covers`.
// tests/page/fit.py checks a board at five sizes. It knows the prompt, the pad and the frame's choices, and is told by:
//   data-usual    a usual choice that lies elsewhere, such as in the scene
//   data-lit      a lit place on the map
//   data-risk     a lit place's risk, which must be in sight as well
//   data-figure   a number that the tip must not hide
//   data-near     a target that may be under 44 px, because the board gives a touch to the nearest one
//
// Boards may also use ui/: dom, icons, menu, tooltip, dialog, redrawing and odds; and table/die.
// The key H belongs to the shell's hints.

/** @import {Facts, GameEvent, LegalPreview, Offer, Option, Outcome, PackContents, RefusedPreview, Run, SeatView, Term} from "./protocol.js" */
/** @import {SoundName} from "./table/sounds.js" */

/**
 * @typedef {object} BoardModule
 * @property {(table: Table) => Board} mount
 * @property {(option: string, choice: string, name: string, facts?: Facts) => Element | null} [portrait] A picture for the new-game form.
 * @property {(seat: number, options?: Facts) => string} [seatName] For the new-game form and the list of players.
 * @property {(option: Option, declared: Option[], values: Facts, change: (values: Facts) => void) =>
 *   HTMLElement[] | undefined} [ownFields] The board's controls for an option of that form, in place of the usual.
 * @property {(outcome: Outcome, view: any) => string} [ending] The address of a picture for the end screen.
 * @property {() => Shortcut[]} [shortcuts] The board's keys, for the list in the settings.
 */

/**
 * @typedef {object} Board
 * @property {HTMLElement} root Fills the screen under the bar, and holds all of the table's `parts`.
 * @property {(view: any, offers: Offer[], seatView?: SeatView) => void} draw Show any view, whatever came before. `offers`
 *   is empty while steps play out, while a real roll is awaited, and in a replay. `seatView` comes with a question.
 * @property {(seatView: SeatView) => Offer | undefined} [standing] An answer that the player has given in advance.
 * @property {(seatView: SeatView) => boolean} [holdsBack] Whether the automatic step must wait, while the player reads.
 * @property {() => Promise<void> | undefined} [hold] After a step has played out, the next waits for this.
 * @property {(offer: Offer | null) => void} [point] Show where on the board a hinted choice would be made, in place of
 *   the last one; null shows none. Its action may be a free-form move that is not among the offers. In a review it
 *   is called with no offers drawn. Before it, the shell gives the class `pointed` (a ring; `--point` is its colour)
 *   to any element whose `data-action` is the offer's, which may be all that a board needs; a board may give it too.
 * @property {(event: GameEvent) => Element | null} [drawn] The face of the card that the event turned up.
 * @property {(event: GameEvent) => SoundName | undefined} [soundOf] The shell itself sounds dice, drawn cards and endings.
 * @property {boolean} [keepsLastRoll] The dice stay out through steps that roll none.
 * @property {(event: GameEvent) => boolean} [isSequel] Its roll follows from the step before, whose words stay by the dice.
 * @property {number} [mostBeats] A longer run of steps is sped up to fit.
 * @property {(event: GameEvent) => void} [animate] Decorate an event whose frame has just been drawn.
 * @property {(events: GameEvent[]) => void} [recall] The whole past, before a view is drawn that did not play out.
 * @property {(event: GameEvent) => number} [pace] How long the event stays on show: 1 is usual, 0 is no pause.
 * @property {(event: GameEvent) => boolean} [opensParagraph] Where the log breaks. By default, at every step.
 * @property {(view: any) => {label: string, value: string}[]} [tally] Figures for the end screen.
 */

/**
 * @typedef {object} Table
 * @property {Parts} parts
 * @property {(group: string, id: string) => Term} term Look a thing up in the game's legend.
 * @property {(offer: Offer) => void} act Send an offer, asking first if it has a warning.
 * @property {(run: Run) => void} run Start one of the seat view's runs. It goes on until it ends or the player stops it.
 * @property {(action: string) => Promise<Preview>} preview
 * @property {(pointed: import("./protocol.js").PlanRequest) => Promise<Facts>} plan The answer of the narrator's `plan`.
 * @property {(node: Element, keyframes: Keyframe[], beats?: number) => Promise<void>} move Animate at the player's
 *   speed. Does nothing while skipping or under reduced motion.
 * @property {SeatView} [seatView] As it was when the table was opened. A replay has none.
 * @property {Veil} veil
 * @property {AbortSignal} signal Fires when the player leaves the table.
 */

/**
 * Under a veil the board is drawn with its secrets face down, until the seat asks to see them or a step needs them.
 * @typedef {object} Veil
 * @property {boolean} isUsed People share the screen, and the game's pacing asks for a veil.
 * @property {boolean} isDown The seat's secrets must not be drawn.
 * @property {() => void} toggle Lift it, behind the curtain, or let it down again.
 */

/**
 * The shell fills these; the board only places them.
 * @typedef {object} Parts
 * @property {HTMLElement} prompt
 * @property {HTMLElement} dice The last roll or card, spelled out.
 * @property {HTMLElement} pad Takes real rolls. Empty otherwise.
 * @property {HTMLElement} tip Empty when there is none.
 * @property {HTMLElement} log
 */

/** @typedef {Pick<Table, "term">} Glossary As much of a table as it takes to draw a thing. */
/** @typedef {{id: string, name: string, draw: () => Element, copies?: number}} Exhibit A large pack is drawn only as it is looked at. */

/**
 * @typedef {object} GalleryModule
 * @property {string} kind The class under which the board's styles hold.
 * @property {(table: Glossary, contents: PackContents) => {title: string, exhibits: Exhibit[]}[]} groups
 */

/** @typedef {LegalPreview | Omit<RefusedPreview, "error">} Preview */
/** @typedef {{keys: string[], label: string}} Shortcut */

export {};
