// What the server sends about sheets (server/sheets/state.py), and the edits that it takes (scorepad/edits.py).

/** @typedef {number | "-" | null} Score A dash is a round sat out, and null a score still to come. */

/**
 * @typedef {object} SheetRules
 * @property {number} [highest] Left out for a new sheet, it suits the number of players.
 * @property {number} double_blank
 * @property {number} going_out_bonus
 * @property {string} tie_break
 * @property {string} starter
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} start
 * @property {boolean} has_left
 * @property {number} total
 * @property {number | null} place
 * @property {(number | null)[]} race The total at the start, and after each round.
 */

/** @typedef {{key: string, label: string, engine: number | null, cells: Score[], winners: number[], starter: number | null}} Row */

/**
 * @typedef {object} Sheet
 * @property {number} number
 * @property {number} created_at
 * @property {string} title
 * @property {Required<SheetRules>} rules
 * @property {Player[]} players
 * @property {Row[]} rows Those that are begun come first, in the order of play.
 * @property {boolean} is_over
 * @property {boolean} is_ended_early
 * @property {number} highest_total
 * @property {{out: number, "0-0": number}} worth
 * @property {{of: string, what: string}[]} undos
 */

/** @typedef {{type: "score", round: string, seat: number, score: Score}} ScoreEdit */
/** @typedef {{type: "tiles", round: string, seat: number, tiles: string[]}} TilesEdit */
/** @typedef {{id: string, edit: ScoreEdit | TilesEdit | {type: "undo", of: string}}} Unsent */
/** @typedef {(edit: {type: string, [key: string]: unknown}) => Promise<void>} Change */

/**
 * @typedef {{sheet: string, title: string, created_at: number, players: string[], leaders: string[],
 *   rules: SheetRules, played: number, rounds: number, is_over: boolean}} Summary
 */

export {};
