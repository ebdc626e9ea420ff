import type { Pack } from './pack';

export interface Problem {
  /** The place in the source, such as "line 12" or "monster 3 (Bog Imp)". */
  readonly where: string;
  readonly message: string;
}

/** What importing would bring. Nothing is stored until the referee confirms it. */
export interface ImportResult {
  /** The form that was recognised, in words: "Lanthorn pack", "labelled stat blocks". */
  readonly format: string;
  /** The entries that could be read; never empty. */
  readonly pack: Pack;
  readonly problems: readonly Problem[];
  /** Choices made for the whole file that it does not state, each as a sentence. */
  readonly guesses: readonly string[];
}
