// How a request fails: a code for the page, and a sentence to show.

export class Refusal extends Error {
  /** @param {string} code @param {string} reason */
  constructor(code, reason) {
    super(reason);
    this.code = code;
  }
}

/** The sentence to show for anything caught. @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
