// What the service says of a file: see scorepad/importing/previews.py.

/** A part for a column's letter or a row's number, or a value for an option. @typedef {Record<string, string>} Choices */

/**
 * @typedef {object} Plan
 * @property {"columns" | "rows" | "list"} layout
 * @property {"scores" | "running"} cells
 * @property {"absent" | "out" | null} dash null if no round has one
 * @property {{address: string, head: string, part: string}[]} columns
 * @property {{address: string, part: string, cells: string[]}[]} lines
 */

/**
 * It has either `players` or a `problem`.
 * @typedef {object} Reading
 * @property {Plan | null} plan
 * @property {string | null} code_page
 * @property {{name: string, total: number, place: number | null}[]} [players]
 * @property {number} [rounds]
 * @property {string[]} [warnings]
 * @property {string} [problem]
 * @property {string} [question] the choice that would settle the problem
 * @property {string[]} [answers]
 */

export {};
