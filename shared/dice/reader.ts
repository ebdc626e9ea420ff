import type { DiceExpression, DiceTerm } from './expression';

/** Thrown with the cause alone, for the caller to say what it was reading. */
export class DiceFault extends Error {}

const code = (symbol: string): number => symbol.charCodeAt(0);
const END = 0;
const SPACE = code(' ');
const ZERO = code('0');
const NINE = code('9');
const PLUS = code('+');
const MINUS = code('-');
const TIMES = code('x');
const STAR = code('*');
const OPEN = code('(');
const CLOSE = code(')');
const PERCENT = code('%');
const DIE = code('d');
const KEEP = code('k');
const HIGH = code('h');
const LOW = code('l');
const NO_NUMBER = -1;

type OpenTerm = { -readonly [Key in keyof DiceTerm]: DiceTerm[Key] };

/** One of the two must be a single sort of dice, with or without a number added. */
function productOf(one: DiceExpression, other: DiceExpression): DiceTerm {
  for (const [{ terms, constant }, times] of [
    [one, other],
    [other, one],
  ] as const) {
    const [term] = terms;
    if (term && terms.length === 1 && !term.product && constant % term.factor === 0)
      return { ...term, product: { plus: constant / term.factor + 0, times } };
  }
  throw new DiceFault('two sums of several dice cannot be multiplied together');
}

/**
 * Reads `sum := product (± product)*`, `product := atom (x atom)*`, `atom := dice | number | (sum)`. Each part adds its
 * dice to `terms`, and returns its constant.
 */
class Reader {
  private at = 0;
  private next: number;
  private readonly terms: OpenTerm[] = [];

  constructor(private readonly text: string) {
    this.next = this.codeAt(0);
  }

  whole(): DiceExpression {
    const constant = this.sum();
    return this.at < this.text.length ? this.unexpected() : { terms: this.terms, constant };
  }

  private codeAt(at: number): number {
    return at < this.text.length ? this.text.charCodeAt(at) : END;
  }

  private moveTo(at: number): void {
    this.next = this.codeAt((this.at = at));
  }

  private unexpected(): never {
    const rest = this.text.slice(this.at).trim();
    throw new DiceFault(rest ? `"${rest}" is not understood` : 'it ends too early');
  }

  /** The place given, or the next one if it holds a space. */
  private pastSpace(at: number): number {
    return this.codeAt(at) === SPACE ? at + 1 : at;
  }

  private take(symbol: number): boolean {
    if (this.next === SPACE) this.moveTo(this.at + 1);
    if (this.next !== symbol) return false;
    this.moveTo(this.pastSpace(this.at + 1));
    return true;
  }

  private sign(): number {
    if (this.take(PLUS)) return 1;
    return this.take(MINUS) ? -1 : 0;
  }

  private number(): number {
    if (this.next < ZERO || this.next > NINE) return NO_NUMBER;
    let value = 0;
    while (this.next >= ZERO && this.next <= NINE) {
      value = 10 * value + (this.next - ZERO);
      this.moveTo(this.at + 1);
    }
    return value;
  }

  private multiply(from: number, by: number): void {
    for (let at = from; at < this.terms.length; at++) (this.terms[at] as OpenTerm).factor *= by;
  }

  private sum(): number {
    let constant = 0;
    for (let sign = this.sign() || 1; sign !== 0; sign = this.sign()) {
      if (this.sign() === -1) sign = -sign;
      const from = this.terms.length;
      const part = this.product();
      constant = sign === 1 ? constant + part : constant - part;
      if (sign === -1) this.multiply(from, -1);
    }
    return constant;
  }

  private product(): number {
    const from = this.terms.length;
    let left = this.atom();
    while (this.take(TIMES) || this.take(STAR)) {
      const middle = this.terms.length;
      const right = this.atom();
      const diceFollow = this.terms.length > middle;
      if (diceFollow && middle > from) {
        const second = { terms: this.terms.splice(middle), constant: right };
        this.terms.push(productOf({ terms: this.terms.splice(from), constant: left }, second));
        left = 0;
      } else {
        this.multiply(from, diceFollow ? left : right);
        left *= right;
      }
    }
    return left;
  }

  private atom(): number {
    if (this.take(OPEN)) {
      const inner = this.sum();
      return this.take(CLOSE) ? inner : this.unexpected();
    }
    const number = this.number();
    const letter = this.pastSpace(this.at);
    const faces = this.pastSpace(letter + 1);
    const first = this.codeAt(faces);
    if (this.codeAt(letter) !== DIE || !(first === PERCENT || (first >= ZERO && first <= NINE)))
      return number === NO_NUMBER ? this.unexpected() : number;
    this.moveTo(faces);
    this.terms.push(this.term(number === NO_NUMBER ? 1 : number));
    return 0;
  }

  /** `d%` and `d00` are both a d100. */
  private sides(): number {
    const from = this.at;
    const sides = this.number();
    if (sides === NO_NUMBER) this.moveTo(from + 1);
    return sides === NO_NUMBER || (sides === 0 && this.at === from + 2) ? 100 : sides;
  }

  /** What follows the `d`: the sides, and then `k`, `kh`, `kl`, `dh` or `dl` with how many. */
  private term(count: number): OpenTerm {
    const sides = this.sides();
    if (count < 1 || sides < 1) throw new DiceFault('it needs at least one die, with at least one side');
    const keeps = this.next === KEEP;
    const end = keeps || this.next === DIE ? this.codeAt(this.at + 1) : END;
    const hasEnd = end === HIGH || end === LOW;
    if (!keeps && !hasEnd) return { count, sides, keep: null, factor: 1 };
    this.moveTo(this.at + (hasEnd ? 2 : 1));
    const written = this.number();
    const named = written === NO_NUMBER ? 1 : written;
    const kept = keeps ? named : count - named;
    if (kept < 1 || kept > count) throw new DiceFault(`it cannot keep ${kept} of ${count} dice`);
    return { count, sides, keep: { count: kept, highest: keeps !== (end === LOW) }, factor: 1 };
  }
}

/** Reads dice notation in lower case, with no two spaces together. */
export function readNotation(text: string): DiceExpression {
  return new Reader(text).whole();
}
