import type { Effect, Traits } from '../model/content/effect';
import type { Monster } from '../model/content/monster';
import { BUNDLED_PACKS, bundledMonster } from './bundled';

// Stored encounters and fights hold copies of bundled monsters that were made before these fields existed.

/** The traits that the pack has since given this monster, if it is a copy without them. */
export function laterTraitsOf({ id, traits, sourceText }: Monster): Traits | undefined {
  if (sourceText !== undefined) return undefined;
  const isOlder =
    (id === 'giant-bat' && traits?.immune === undefined) ||
    (id === 'grey-ooze' && traits?.immuneUnless === undefined && traits?.immune?.includes('magic missile'));
  if (!isOlder) return undefined;
  const { immune, immuneUnless } = bundledMonster(id).traits ?? {};
  return { immune, immuneUnless };
}

type Timed = NonNullable<Effect['condition']>;

const timedById = new Map<string, readonly Timed[]>();

function timedConditionsOf(id: string, packId: string): readonly Timed[] {
  const key = `${packId}/${id}`;
  let timed = timedById.get(key);
  if (!timed) {
    const holding = [packId, ...BUNDLED_PACKS.keys()].filter((pack) =>
      BUNDLED_PACKS.get(pack)?.monsters.some((each) => each.id === id),
    );
    timed = holding
      .map((pack) => bundledMonster(id, pack))
      .flatMap(({ routines, powers = [] }) => [
        ...routines.flat().flatMap(({ onHit = [] }) => onHit),
        ...powers.flatMap(({ effects }) => effects),
      ])
      .flatMap(({ condition }) => (condition?.rounds === undefined ? [] : [condition]));
    timedById.set(key, timed);
  }
  return timed;
}

/** The length of round that the pack has since stated for one of this monster's conditions. */
export function laterRoundSeconds(
  { id, sourceText }: Monster,
  { name, rounds }: Timed,
  packId: string,
): number | undefined {
  if (sourceText !== undefined) return undefined;
  return timedConditionsOf(id, packId).find((each) => each.name === name && each.rounds === rounds)?.roundSeconds;
}
