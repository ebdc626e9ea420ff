import type { Phase } from '../api/combat';

type Part = readonly Phase[];

type Joined = Readonly<Record<'first' | 'second' | 'third' | 'fourth' | 'phases', Part>>;

const MOST_KEPT = 16;
const NONE: Part = [];

/**
 * Gives a function that joins the parts of a round. A round is listed again after each phase, so the joins of parts
 * that are themselves constants are kept.
 */
export function phaseJoiner(): (first: Part, second: Part, third?: Part, fourth?: Part) => Part {
  const kept: Joined[] = [];
  let next = 0;
  return (first, second, third = NONE, fourth = NONE) => {
    for (let at = 0; at < kept.length; at++) {
      const known = kept[at] as Joined;
      if (known.third === third && known.first === first && known.second === second && known.fourth === fourth)
        return known.phases;
    }
    const phases = first.concat(second, third, fourth);
    kept[next++ % MOST_KEPT] = { first, second, third, fourth, phases };
    return phases;
  };
}
