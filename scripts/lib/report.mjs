/** A failure whose message is all that the reader needs. */
export class ScriptError extends Error {
  /** @param {string} message */
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/**
 * Progress goes to stderr, because stdout belongs to the command line's own output.
 * @param {string} message
 */
export function report(message) {
  console.error(message);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Runs a script's body, keeping stack traces for bugs.
 * @param {() => Promise<void> | void} body
 */
export async function script(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    report(error.message);
    process.exitCode = error.exitCode;
  }
}
