import type { Effect, Power } from '@shared/model/content/effect';
import type { Attack, Monster, Routine } from '@shared/model/content/monster';
import { bundledNamesakes } from '@shared/packs/bundled';

// Format 1 holds copies of bundled monsters that were made before some of their fields existed.

/** The bundled monster that a stored one was copied from. Several games have an orc, so the most similar is taken. */
export function originalOf(copy: Monster): Monster | undefined {
  const likeness = (original: Monster): number =>
    (['movement', 'alignment', 'size', 'saveAs', 'notes'] as const).filter((key) => original[key] === copy[key]).length;
  if (copy.sourceText !== undefined) return undefined;
  return bundledNamesakes(copy).toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** Gives a timed condition the length of round that the original has since stated for it. */
function withRoundSeconds(effect: Effect, { routines, powers = [] }: Monster): Effect {
  const { condition } = effect;
  if (condition?.rounds === undefined || condition.roundSeconds !== undefined) return effect;
  const effects = [...routines.flat().flatMap(({ onHit = [] }) => onHit), ...powers.flatMap((each) => each.effects)];
  const roundSeconds = effects.find(
    (each) => each.condition?.name === condition.name && each.condition.rounds === condition.rounds,
  )?.condition?.roundSeconds;
  return roundSeconds === undefined ? effect : { ...effect, condition: { ...condition, roundSeconds } };
}

export function updateRoutine(routine: Routine, original: Monster): Routine {
  return routine.map((attack): Attack => {
    const listed = original.routines.flat().find(({ name }) => name === attack.name);
    const { missLeavesIt, tags, base, reachFeet, ranges } = listed ?? {};
    const onHit = attack.onHit?.map((effect) => withRoundSeconds(effect, original));
    const isSameBlow = attack.ranged === listed?.ranged && (attack.tags ?? []).every((tag) => tags?.includes(tag));
    return { missLeavesIt, ...attack, ...(listed && isSameBlow && { tags, base, reachFeet, ranges }), onHit };
  });
}

function updatePower(power: Power, original: Monster): Power {
  const listed = original.powers?.find(({ name }) => name === power.name);
  const { purpose, takes, onceAFight } = (power.purpose === undefined && listed) || {};
  const effects = power.effects.map((effect) => withRoundSeconds(effect, original));
  return { purpose, takes, onceAFight, windUp: listed?.windUp, ...power, effects };
}

/** Two monsters have had their immunities corrected. */
function updateTraits({ id, traits }: Monster, original: Monster): Monster['traits'] {
  const isOlder =
    (id === 'giant-bat' && traits?.immune === undefined) ||
    (id === 'grey-ooze' && traits?.immuneUnless === undefined && traits?.immune?.includes('magic missile'));
  if (!isOlder) return traits;
  const immune = [...new Set([...(traits?.immune ?? []), ...(original.traits?.immune ?? [])])];
  return { ...traits, immune, immuneUnless: original.traits?.immuneUnless };
}

/** Gives a copy what its original has gained. A field is taken over only if the words that it stands for are unchanged. */
export function updateCopy(copy: Monster, original: Monster): Monster {
  const isSame = (...keys: (keyof Monster)[]): boolean => keys.every((key) => copy[key] === original[key]);
  return {
    prefers: original.prefers,
    ...(isSame('kind', 'alignment', 'size') && { tags: original.tags }),
    ...(isSame('size') && { sizeClass: original.sizeClass }),
    ...(isSame('movement') && { speeds: original.speeds }),
    ...(isSame('saveAs') && { saveClasses: original.saveClasses }),
    ...(copy.hitDice.count === original.hitDice.count && { turnedAs: original.turnedAs }),
    ...copy,
    traits: updateTraits(copy, original),
    routines: copy.routines.map((routine) => updateRoutine(routine, original)),
    powers: copy.powers?.map((power) => updatePower(power, original)),
  };
}
