import { InputError } from '../base/errors';
import { type DiceExpression, type DiceTerm, formatDice } from './expression';

export interface Distribution {
  /** How many equally likely ways the dice can fall. */
  readonly ways: bigint;
  readonly mean: number;
  readonly outcomes: readonly { total: number; ways: bigint; probability: number }[];
}

type Ways = Map<number, bigint>;

/** The most additions that one distribution may take; 100d100 needs a quarter of this. */
const WORK_LIMIT = 4_000_000;

const TIMES_ONE: Distribution = { ways: 1n, mean: 1, outcomes: [{ total: 1, ways: 1n, probability: 1 }] };

function add(ways: Ways, total: number, more: bigint): void {
  ways.set(total, (ways.get(total) ?? 0n) + more);
}

function sumOfAll({ count, sides }: DiceTerm): Ways {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const next: bigint[] = [];
    let window = 0n;
    for (let i = 0; i < ways.length + sides - 1; i++) {
      window += (ways[i] ?? 0n) - (i >= sides ? (ways[i - sides] ?? 0n) : 0n);
      next.push(window);
    }
    ways = next;
  }
  return new Map(ways.map((n, i) => [i + count, n]));
}

/** Deals out the faces from best to worst, counting the ways for each number of dice dealt so far. */
function sumOfKept({ count, sides }: DiceTerm, keep: NonNullable<DiceTerm['keep']>): Ways {
  let byDealt: Ways[] = [new Map([[0, 1n]])];
  for (let step = 0; step < sides; step++) {
    const face = keep.highest ? sides - step : step + 1;
    const next: Ways[] = [];
    byDealt.forEach((sums, dealt) => {
      let choices = 1n;
      for (let showing = 0; dealt + showing <= count; showing++) {
        const gained = face * Math.max(0, Math.min(showing, keep.count - dealt));
        const into = (next[dealt + showing] ??= new Map<number, bigint>());
        for (const [sum, ways] of sums) add(into, sum + gained, ways * choices);
        choices = (choices * BigInt(count - dealt - showing)) / BigInt(showing + 1);
      }
    });
    byDealt = next;
  }
  return byDealt[count] ?? new Map<number, bigint>();
}

function ratio(part: bigint, whole: bigint): number {
  // Both may be past the largest float; shifting them alike keeps the ratio.
  const excess = BigInt(Math.max(0, whole.toString(16).length * 4 - 1000));
  return Number(part >> excess) / Number(whole >> excess);
}

/** Every total with the exact number of ways to roll it. */
export function distributionOf(expression: DiceExpression): Distribution {
  let totals: Ways = new Map([[expression.constant, 1n]]);
  let all = 1n;
  let work = 0;
  for (const term of expression.terms) {
    const { count, sides, keep, factor, product } = term;
    const spread = (keep?.count ?? count) * sides;
    const by = product ? distributionOf(product.times) : TIMES_ONE;
    work += spread * (keep ? (sides * count * count) / 4 : count) + spread * totals.size * by.outcomes.length;
    if (work > WORK_LIMIT) throw new InputError(`${formatDice(expression)} has too many outcomes to count exactly.`);
    const next: Ways = new Map();
    for (const [sum, ways] of keep ? sumOfKept(term, keep) : sumOfAll(term)) {
      for (const times of by.outcomes) {
        const worth = (sum + (product?.plus ?? 0)) * times.total * factor;
        for (const [total, before] of totals) add(next, total + worth, ways * times.ways * before);
      }
    }
    totals = next;
    all *= BigInt(sides) ** BigInt(count) * by.ways;
  }
  const outcomes = [...totals]
    .sort(([a], [b]) => a - b)
    .map(([total, ways]) => ({ total, ways, probability: ratio(ways, all) }));
  const mean = outcomes.reduce((sum, { total, probability }) => sum + total * probability, 0);
  return { ways: all, mean: Number(mean.toPrecision(12)), outcomes };
}
