import type { Id } from '../../model/fields';
import { isUp } from './crowd';
import { BESIDE, feetApart } from './distance';
import type { Footing } from './footing';
import { feetIn } from './grid';
import { type Cell, OFF_THE_MAP, STEP } from './lattice';
import type { Scene } from './scene';
import { groundNear } from './standing-room';
import { nearestFirst } from './tactics/weapons';
import type { Token } from './tokens';
import { Walk } from './walk';

/** Ground that is wider than this, in creatures abreast, is open. */
const OPEN = 12;

/** What the odds take from a fight's map. */
export interface MapInRanks {
  /** Along the way between the nearest two enemies. */
  readonly feet: number;
  /** How many can stand abreast at the narrowest part of that way. Left out in the open. */
  readonly frontage?: number;
  readonly inMelee: readonly Id[];
  /** Those who cannot see their nearest enemy for the dark, and would not on coming up to it. */
  readonly inTheDark: readonly Id[];
}

function widthAt({ lattice, barred }: Footing, cell: Cell): number {
  const run = (way: number): number => {
    let count = 0;
    for (let at = cell; count < OPEN && !((barred[at] ?? 0) & (1 << way)); count++) {
      at = lattice.next(at, way);
      if (at === OFF_THE_MAP) return OPEN;
    }
    return count;
  };
  return 1 + Math.min(run(0) + run(1), run(2) + run(3));
}

/** Null unless both sides have somebody standing on the map. */
export function asRanks(scene: Scene): MapInRanks | null {
  const { footing, map } = scene;
  const standing = [...scene.tokens.values()].filter(isUp);
  const [party, monsters] = [
    standing.filter(({ side }) => side === 'party'),
    standing.filter(({ side }) => side !== 'party'),
  ];
  if (party.length === 0 || monsters.length === 0) return null;
  const enemiesOf = ({ side }: Token): Token[] => (side === 'party' ? monsters : party);
  const engaged = standing.filter((one) => enemiesOf(one).some((other) => scene.reaches(one, other)));
  const walk = new Walk(
    footing,
    party.map(({ at }) => groundNear(footing, at)),
  );
  const nearest = monsters
    .map(({ at }) => groundNear(footing, at))
    .reduce((a, b) => (walk.costTo(b) < walk.costTo(a) ? b : a));
  const route = walk.routeTo(nearest);
  const straight = Math.min(...party.flatMap((one) => monsters.map((other) => feetApart(map.grid, one, other))));
  const walked = Math.round(feetIn(map.grid, (walk.costTo(nearest) / STEP) * footing.lattice.size) / BESIDE) * BESIDE;
  const width = Math.max(
    Math.min(...route.map((cell) => widthAt(footing, cell))),
    ...[party, monsters].map((side) => side.filter((each) => engaged.includes(each)).length),
  );
  // Infravision reaches whatever it comes up to, and a light that is at hand shows it.
  const isBlind = (one: Token): boolean => scene.lightOn(one, one) === 'dark';
  const isInTheDark = (one: Token): boolean =>
    nearestFirst(one, enemiesOf(one))
      .slice(0, 1)
      .every((other) => scene.lightOn(one, other) === 'dark' && isBlind(one));
  return {
    feet: engaged.length > 0 ? BESIDE : route.length > 0 ? Math.max(straight, walked) : straight,
    ...(width <= OPEN && { frontage: width }),
    inMelee: engaged.map(({ id }) => id),
    inTheDark: standing.filter(isInTheDark).map(({ id }) => id),
  };
}
