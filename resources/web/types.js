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
 */

/** @typedef {(number | null)[]} Pegs */
/** @typedef {{pegs: Pegs, sent: boolean}} Draft The row in play, and whether it waits for its marks. */
/** @typedef {{pegs: number, colours: number, rows: number, unique_code: boolean, blanks: boolean, strict: boolean, marks_in_place: boolean}} Rules */
/** @typedef {{guess: number[], feedback: {marks?: number[]}}} Turn */
/** @typedef {{pieces: string, marks_in_place: boolean}} Look How a board's marks are drawn. */
/** @typedef {Look & {number: number, robot: number, here: boolean, wins: number, leading: boolean, guesses: number[][]}} Person */

/**
 * @typedef {Object} Table
 * @property {string} way
 * @property {number} me
 * @property {Game} game
 * @property {number | null} board_owner
 * @property {number[]} boards_to_watch
 * @property {Person[]} people
 * @property {string[]} requests
 */

/**
 * @typedef {Object} Words
 * @property {string} title
 * @property {string} status
 * @property {string} statusByOneTap Empty unless there is a row to fill.
 * @property {string} notice For someone who plays on after the round.
 * @property {number | null} makersRobot
 * @property {number[]} crossed
 * @property {Record<string, {question: string, loss: string}>} questions By the request's name.
 * @property {string[]} pieces
 * @property {string} secret
 * @property {string} check
 * @property {{marks: number[], spare: number[], feedback: string, guess: string}[]} rows
 * @property {{name: string, doing: string, wins: string, marks: number[][], said: string}[]} people
 * @property {Result | null} result
 * @property {string} playAgain
 * @property {string} swapRoles
 * @property {string} peek
 * @property {RulesWords} rules
 */

/**
 * @typedef {Object} Result
 * @property {string} name
 * @property {string} headline
 * @property {string} detail
 * @property {string} standing
 * @property {string} tieBreak
 * @property {string} tally
 * @property {Placing[]} standings Empty until the round is decided.
 */

/** @typedef {{number: number, robot: number, place: number | null, name: string, line: string, won: boolean, wins: number, winsInWords: string}} Placing */

/**
 * @typedef {Object} Hint A row to try, or else a colour with its mark and places.
 * @property {string} said
 * @property {string} apply
 * @property {number[] | null} row
 * @property {number} colour
 * @property {number} mark
 * @property {number[]} places
 * @property {number | null} hole
 */

/** @typedef {{name: string, title: string, line: string, pieces: string, rules: Rules, played: number, current: boolean}} Board */

/**
 * @typedef {Object} RulesWords
 * @property {string} goal
 * @property {string[]} lines
 * @property {string} howToPlay
 * @property {string} howToPlayByOneTap
 * @property {{mark: number, name: string, meaning: string}[]} legend
 * @property {boolean} pictured Whether the legend stands beside the board, in pictures.
 * @property {string} order
 * @property {string} supposeCode
 * @property {number[]} code
 * @property {string} thenGuess
 * @property {number[]} guess
 * @property {number[]} marks
 * @property {number[]} spare
 * @property {string} why
 */

/** @typedef {{said?: string, sound?: string, refusal?: string, pegs?: number[], row?: number | null, cheer?: string}} News */

/**
 * @typedef {Object} Seat
 * @property {"seat"} type
 * @property {number} next The number that this seat's next request must have.
 * @property {boolean} child The seat is a child player's.
 * @property {Table} table
 * @property {Words} words
 * @property {Board[]} boards
 * @property {Hint | null} hint
 * @property {News} news
 */

/**
 * @typedef {Object} Welcome What a page with no seat is sent.
 * @property {"lobby"} type
 * @property {number} robot
 * @property {string} welcome
 * @property {string} refusal
 * @property {{who: string, name: string, robot: number}[]} people
 * @property {Asking | null} asking
 */

/** @typedef {{robot: number, number: number, words: string}} Asking */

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
