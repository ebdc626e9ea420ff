/** What every reader of a field says besides its values, so that no part of the field is passed over in silence. */
export interface FieldResult {
  /** The words that its values do not hold. They are kept in the notes, and any number among them is a problem. */
  readonly rest?: string;
  /** Why the value is a guess, as the end of a sentence about it: "is read as 10, the least". */
  readonly guess?: string;
}
