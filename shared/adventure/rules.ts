export interface Article {
  readonly title: string;
  readonly section: string;
  readonly text: string;
}

export interface AdventureRules {
  /** The game's rules in our own words, for the Rules view. */
  readonly reference: readonly Article[];
}
