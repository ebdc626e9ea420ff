import type { Power } from '../../../model/content/effect';
import type { Attack, Monster, Routine } from '../../../model/content/monster';
import { singular } from '../fields/attack-list';
import type { Doubt } from '../result';
import { abilitiesOf, shortName, type StatedAbility } from './abilities';
import { BREATH, breathOf, GAZE, gazeOf, otherActionsOf } from './actions';
import { routinesWithEffects } from './on-hit';
import type { AbilityContext } from './reading';
import { spellsOf } from './spells';
import { traitsIn } from './traits';

const CALLS_FOR_A_ROLL =
  /\dd\d|\bsav(?:e|es|ing throws?) (?:vs|versus|against|or|for)\b|must (?:\w+ ){0,6}sav|saving throw:/;
const MOST_NOT_APPLIED = 100;

/** A breath or gaze that has become a power takes no attack roll. One with dice in the usual routine stays there. */
function withoutPowers(
  { weaponUse }: Monster,
  routines: readonly Routine[],
  breath: Power | undefined,
  gaze: Power | undefined,
): Routine[] {
  const isPower = ({ name }: Attack): boolean =>
    (breath !== undefined && BREATH.test(name)) || (gaze !== undefined && GAZE.test(name));
  const stays = ({ damage }: Attack, routine: Routine): boolean =>
    damage !== undefined && (routine.length > 1 || !weaponUse);
  return routines
    .map((routine, i) => routine.filter((attack) => !isPower(attack) || (i === 0 && stays(attack, routine))))
    .filter((routine) => routine.length > 0);
}

function unapplied({ monster, abilities, applied }: AbilityContext): StatedAbility[] {
  const attacks = new Set(monster.routines.flat().map(({ name }) => singular(name)));
  return abilities.filter((ability) => {
    if (applied.has(ability)) return false;
    // Most description is no ability, and a converted attack's line says only what the attack already holds.
    if (ability.prose) return CALLS_FOR_A_ROLL.test(ability.head) && /\bsav/.test(ability.head);
    return !monster.convertedFrom || !(attacks.has(singular(ability.head)) || /\bhit:/.test(ability.words));
  });
}

/**
 * Gives a monster the powers that its abilities plainly describe, and names those that it could not. Their words stay
 * where they are. The doubts are of what was guessed, and of dice and saves that nothing will roll. `ownNotes` is
 * the part of its notes that is about it, where they speak of related monsters too.
 */
export function powersWithDoubts(plain: Monster, ownNotes = plain.notes): { monster: Monster; doubts: Doubt[] } {
  const reading: AbilityContext = {
    monster: plain,
    abilities: abilitiesOf({ ...plain, notes: ownNotes }),
    applied: new Set(),
    leftOver: [],
    doubts: [],
  };
  const [breath, gaze] = [breathOf(reading), gazeOf(reading)];
  const routines = withoutPowers(plain, routinesWithEffects(reading), breath, gaze);
  const spells = spellsOf(reading);
  const found = [breath ?? [], gaze ?? [], otherActionsOf(reading)].flat();
  const powers = found.filter(({ name }, i) => found.findIndex((other) => other.name === name) === i).slice(0, 50);
  const traits = traitsIn(reading);

  const left = unapplied(reading);
  const riders = routines.flat().flatMap(({ name, effect, onHit }) => {
    const isListed = left.some(({ head }) => head === effect?.toLowerCase());
    return effect && !onHit && !isListed && effect !== 'no damage' ? shortName(`${name}: ${effect}`) : [];
  });
  const notApplied = [...new Set([...left.map(({ name }) => name), ...riders, ...reading.leftOver])].slice(
    0,
    MOST_NOT_APPLIED,
  );
  const rolled = left.filter(({ words }) => CALLS_FOR_A_ROLL.test(words)).map(({ name }) => name);
  if (rolled.length > 0) {
    reading.doubts.push({
      field: 'notApplied',
      message: `Dice or saves are kept as text, and not applied: ${rolled.join('; ')}.`,
    });
  }
  // With no list at all, it would be worked out again from the text, without the attacks that became powers.
  const isRecorded = notApplied.length > 0 || ownNotes !== plain.notes || (breath ?? gaze) !== undefined;
  const monster = {
    ...plain,
    routines,
    ...(traits && { traits }),
    ...(powers.length > 0 && { powers }),
    ...(spells && { spells }),
    ...(isRecorded && { notApplied }),
  };
  return { monster, doubts: reading.doubts };
}

export function withPowers(monster: Monster): Monster {
  return powersWithDoubts(monster).monster;
}

/** What the referee must see to. A monster that was imported before this was recorded has it worked out from its text. */
export function notAppliedOf(monster: Monster): string[] {
  if (monster.notApplied ?? !monster.sourceText) return monster.notApplied ?? [];
  const read = withPowers(monster);
  return [
    ...(monster.powers ? [] : (read.powers ?? []).map(({ name }) => name)),
    ...(read.spells && !monster.spells ? ['Spells'] : []),
    ...(read.traits?.regenerates && !monster.traits?.regenerates ? ['Regeneration'] : []),
    ...(read.notApplied ?? []),
  ];
}
