import { z } from 'zod';
import type { Monster } from '../../model/content/monster';
import type { Pack } from '../../model/content/pack';
import type { Field } from './labels';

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

/** A problem of one monster. Its message does not repeat the monster's name. */
export interface Doubt {
  readonly message: string;
  /** The part of the monster to check, when there is one. */
  readonly field?: keyof Monster;
}

/** What became of one monster's source. `reviewOf` turns it into ranges of the source text. */
export interface Account {
  readonly where: string;
  /** The words that each field took, in the order of the source. */
  readonly read: Readonly<Partial<Record<Field, string>>>;
  /** The dice, numbers and abilities that no field took, with the field in whose words they stand. */
  readonly unread: readonly { readonly text: string; readonly within?: Field }[];
  /** Empty for a monster that was read cleanly. */
  readonly problems: readonly Doubt[];
}

/** What importing would bring. Nothing is stored until the referee confirms it. */
export interface ImportResult {
  /** The form that was recognised, in words: "Lanthorn pack", "labelled stat blocks". */
  readonly format: string;
  /** The entries that could be read; never empty. */
  readonly pack: Pack;
  /** One for each of the pack's monsters, in the same order. */
  readonly accounts: readonly Account[];
  /** Those of the monsters, and those of the files and of entries that were left out. */
  readonly problems: readonly Problem[];
  /** Choices made for the whole file that it does not state, each as a sentence. */
  readonly guesses: readonly string[];
  readonly choices: readonly ImportChoice[];
}
