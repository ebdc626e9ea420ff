import { z } from 'zod';
import type { Pack } from './pack';

export const importOptionsSchema = z.object({
  /** Which way armour class runs where the source gives one number. Guessed when left out. */
  armorClass: z.enum(['ascending', 'descending']).optional(),
  /** The referee's answers, by the id of each choice. An answer that is not on offer is ignored. */
  choices: z.record(z.string().max(300), z.string().max(100)).optional(),
});

export type ImportOptions = z.infer<typeof importOptionsSchema>;

export type ImportSource = { readonly paths: readonly string[] } | { readonly text: string };

export interface ImportProgress {
  readonly done: number;
  readonly total: number;
  readonly label: string;
}

/** Something that the source leaves open. To change it, import again with `choices: { [id]: value }`. */
export interface ImportChoice {
  /** "armorClass", "morale", or "column:" and the name of a column or key. */
  readonly id: string;
  readonly label: string;
  readonly value: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
  /** False once the referee has chosen, and for a column whose name leaves no doubt. */
  readonly isGuess: boolean;
}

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
  readonly choices: readonly ImportChoice[];
}
