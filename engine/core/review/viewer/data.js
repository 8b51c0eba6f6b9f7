// What the viewer shows, as viewer_data.cpp writes it. Points have their GTP names, such as "D4" or
// "pass". Leads and win rates are Black's.

/** @typedef {'black' | 'white'} Color */

/**
 * What some points become. The viewer knows no rules, so captures are spelt out.
 * @typedef {{black?: string[], white?: string[], empty?: string[]}} Change
 */

/** @typedef {Change & {color: Color, point: string}} Step */

/** @typedef {'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder'} Grade */

/**
 * `good` holds the points that are about as good as Tobi's choice.
 * @typedef {Step & {points_lost: number, grade: Grade, good: string[], comment?: string}} Move
 */

/**
 * `ownership` has a digit for each point, top row first, from 0 (White's) to 8 (Black's).
 * @typedef {{lead: number, win_rate: number, ownership: string, best: Step[]}} Position
 */

/**
 * @typedef {object} Mistake
 * @property {number} move_number From 1.
 * @property {Color} color
 * @property {string} played
 * @property {string} better
 * @property {number} points_lost
 * @property {string} phase
 * @property {string} theme
 * @property {string} text The loss, the better move and the reason.
 * @property {string[]} stake The points that the reason speaks of.
 * @property {Step[]} better_steps In place of the move.
 * @property {Step[]} refutation_steps The move, and its punishment.
 */

/** @typedef {{name: string, summary: string, overview: string}} Player */

/**
 * @typedef {object} ReviewData
 * @property {number} size
 * @property {string} title
 * @property {string} facts
 * @property {string[]} notes
 * @property {Record<Color, Player>} players
 * @property {string} ending How the graph's end agrees with the count.
 * @property {string[]} dead At the end of a finished game.
 * @property {Change} start
 * @property {Move[]} moves
 * @property {Position[]} positions Before the first move, and after each.
 * @property {Mistake[]} mistakes In move order.
 */

export {};
