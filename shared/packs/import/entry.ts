import type { Field } from './labels';

export type Fields = Partial<Record<Field, string>>;

/** A monster as any format finds it: its values sorted into fields, but still in the source's words. */
export interface Entry {
  /** Empty when the source gives none. */
  readonly name: string;
  readonly where: string;
  /** Values in the spelling of `tidyValue`. */
  readonly fields: Fields;
  /** Where a field stands, when the format can say more closely than `where`. */
  readonly places: Fields;
  readonly notes: string;
  readonly sourceText: string;
}
