export function anyOf(words: readonly string[]): string {
  return words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/[ -]/g, '[ -]?'))
    .join('|');
}

/** Matches whole words only, in any case. */
export function wordPattern(source: string): RegExp {
  return new RegExp(
    String.raw`(?<![\p{L}\d+'’]|\d[,/]|\d\.(?=\d)|\S-)(?:${source})(?![\p{L}\d'’%]|[,/]\d{3}|-\p{L})`,
    'iu',
  );
}

/** The words about a character that have not yet been understood. */
export class Remainder {
  constructor(public text: string) {}

  /** Removes the first match, and returns its groups that matched. */
  take(source: string): string[] {
    const found = wordPattern(source).exec(this.text);
    if (!found) return [];
    this.text = `${this.text.slice(0, found.index)};${this.text.slice(found.index + found[0].length)}`;
    return found.slice(1).filter(Boolean);
  }

  number(source: string): number | undefined {
    const [digits] = this.take(source);
    return digits === undefined ? undefined : Number(digits);
  }
}
