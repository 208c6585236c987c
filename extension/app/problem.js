// A failure that the user is told of.

export class Problem extends Error {
  /** @param {Phrase} phrase */
  constructor(...phrase) {
    super(phrase[0]);
    this.phrase = phrase;
  }
}

/** Any other error is a fault of the extension's, and goes on. @param {unknown} error */
export function phraseOf(error) {
  if (error instanceof Problem) return error.phrase;
  throw error;
}
