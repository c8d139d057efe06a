// The shapes of the host's messages. model/guest_messages.py makes them.

/**
 * @typedef {Object} Game A seat's view of its game, as far as the page draws it.
 * @property {string} id
 * @property {{pieces: string}} preset
 * @property {number[]} cast
 * @property {{rules: Rules, code: number[] | null, turns: Turn[]}} game
 * @property {{pegs: Pegs}} draft
 * @property {"setting" | "guessing" | "marking" | "over"} phase
 * @property {string[]} moves
 * @property {boolean} won
 */

/** @typedef {(number | null)[]} Pegs */
/** @typedef {{pegs: Pegs, sent: boolean}} Draft The row in play, and whether it waits for its marks. */
/** @typedef {{pegs: number, colours: number, rows: number, blanks: boolean, marks_in_place: boolean}} Rules */
/** @typedef {{guess: number[], feedback: {marks?: number[]}}} Turn */
/** @typedef {{number: number, robot: number, guesses: number[][], place: number | null}} Person */

/**
 * @typedef {Object} Table
 * @property {number} me
 * @property {Game} game
 * @property {number | null} board_owner
 * @property {number | null} maker
 * @property {Person[]} people
 * @property {string[]} requests
 */

/**
 * @typedef {Object} Words
 * @property {string} title
 * @property {string} status
 * @property {string[]} pieces
 * @property {string} secret
 * @property {string} check
 * @property {{marks: number[], spare: number[], feedback: string, guess: string}[]} rows
 * @property {{name: string, doing: string, marks: number[][], said: string}[]} people
 * @property {{name: string, headline: string, detail: string, standing: string} | null} result
 * @property {string} playAgain
 * @property {string} swapRoles
 * @property {string} peek
 * @property {RulesWords} rules
 */

/**
 * @typedef {Object} RulesWords
 * @property {string} goal
 * @property {string[]} lines
 * @property {{mark: number, name: string, meaning: string}[]} legend
 * @property {boolean} pictured Whether the legend stands beside the board, in pictures.
 * @property {string} order
 * @property {string} supposeCode
 * @property {number[]} code
 * @property {string} thenGuess
 * @property {number[]} guess
 * @property {number[]} marks
 * @property {string} why
 */

/** @typedef {{said?: string, sound?: string, refusal?: string, pegs?: number[], row?: number | null, cheer?: string}} News */

/**
 * @typedef {Object} Seat
 * @property {"seat"} type
 * @property {string} language
 * @property {number} next The number that this seat's next request must have.
 * @property {Table} table
 * @property {Words} words
 * @property {{name: string, title: string, line: string, pieces: string, pegs: number}[]} boards
 * @property {News} news
 */

/** @typedef {{type: "lobby", language: string, robot: number, welcome: string, refusal: string}} Lobby */

/**
 * @typedef {Object} Request A move, or another request. network/messages.py lists them.
 * @property {string} name
 * @property {number} [place]
 * @property {number | null} [colour]
 * @property {number} [one]
 * @property {number} [other]
 * @property {string} [board]
 * @property {number} [member]
 * @property {string} [picture]
 */

/** @typedef {(request: Request) => void} Ask */

export {};
