import { InputError } from '../base/errors';

/** Where every face comes from. Procedures never make their own randomness. */
export interface Dice {
  roll(sides: number): number;
  /** Whether the next face is one that somebody rolled on the table. */
  readonly nextIsTyped: boolean;
  /** Nobody will read how these rolls came about, so no explanation is written. */
  readonly quiet?: boolean;
}

/** The sfc32 generator. */
class SeededDice implements Dice {
  readonly nextIsTyped = false;
  private a = 0x9e3779b9 | 0;
  private b = 0;
  private c = 0;
  private counter = 1;

  constructor(
    seed: number,
    readonly quiet: boolean,
  ) {
    this.b = Math.floor(seed / 2 ** 32) | 0;
    this.c = seed | 0;
    // Neighbouring seeds start out alike until the state has been stirred.
    for (let i = 0; i < 15; i++) this.roll(1);
  }

  roll(sides: number): number {
    const { a, b, c, counter } = this;
    const result = (a + b + counter) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    this.counter = (counter + 1) | 0;
    const face = (result >>> 0) * 2 ** -32 * sides;
    return sides < 2 ** 30 ? 1 + (face | 0) : 1 + Math.floor(face);
  }
}

/** A repeatable generator: the same seed gives the same faces on every machine. */
export function seededDice(seed: number, { quiet = false } = {}): Dice {
  return new SeededDice(seed, quiet);
}

/** Gives the typed faces in order, then falls back. A 0 is the top face of a d10 or percentile roll. */
export function tableDice(faces: readonly number[], fallback: Dice): Dice {
  let used = 0;
  return {
    get nextIsTyped() {
      return used < faces.length;
    },
    roll(sides) {
      const face = faces[used];
      if (face === undefined) return fallback.roll(sides);
      used++;
      const units = faces[used];
      // Percentile dice may be typed as they lie: the tens, then the units.
      if (
        sides === 100 &&
        face % 10 === 0 &&
        face < 100 &&
        units !== undefined &&
        units < 10 &&
        used === faces.length - 1
      ) {
        used++;
        return face + units || 100;
      }
      if (face === 0 && (sides === 10 || sides === 100)) return sides;
      if (face < 1 || face > sides) throw new InputError(`A d${sides} cannot show ${face}. Type the die's own face.`);
      return face;
    },
  };
}

/** Reads faces typed as `17`, `17 6` or `3, 4`. Returns null for anything else. */
export function parseFaces(text: string): number[] | null {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  return words.every((word) => /^\d{1,5}$/.test(word)) ? words.map(Number) : null;
}
