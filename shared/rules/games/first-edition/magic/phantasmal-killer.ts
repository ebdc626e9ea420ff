import { signed } from '../../../../base/words';
import { explainRoll, roll } from '../../../../dice/roll';
import { statedDice } from '../../../../dice/stated';
import { rollToHit } from '../../../../engine/combat/house-attacks';
import { FACE_TO_FACE } from '../../../../engine/combat/battlefield';
import { setCondition } from '../../../../engine/effects/conditions';
import { kill } from '../../../../engine/effects/harm';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import { specimenOf } from '../../../../model/campaign/encounter';
import type { Power } from '../../../../model/content/effect';
import { monsterSchema } from '../../../../model/content/monster';
import type { RulesContext } from '../../../api/context';
import type { ConditionProcedure } from '../../../api/ruleset';
import { scoresOf } from '../party/scores';

const ORDINARY_SCORE = 10;
const TOUCH = { name: 'touch', reachFeet: 5, tags: [] };
const KILLER = specimenOf(
  monsterSchema.parse({
    id: 'phantasmal-killer',
    name: 'Phantasmal killer',
    armorClass: { descending: 10 },
    hitDice: { count: 4 },
    routines: [[TOUCH]],
  }),
);

function disbelieves({ rules, fight, rollerDice, log }: RulesContext, victim: Creature): boolean {
  const { int = ORDINARY_SCORE, wis = ORDINARY_SCORE } = isFoe(victim) ? {} : scoresOf(rules.house, victim);
  const side = fight?.seats[victim.id]?.side;
  const isSurprised = fight?.round === 1 && side !== undefined && fight.surprised.includes(side);
  const isIllusionist = rules.derived.profile(victim).tags.includes('illusionist');
  const modifier = Number(isSurprised) - 2 * Number(isIllusionist) - rules.house.table('wisdom').number(wis, 'saves');
  const rolled = roll(statedDice('3d6'), rollerDice);
  const success = rolled.total + modifier < int;
  log?.({
    kind: 'check',
    about: 'disbelief',
    success,
    who: victim.name,
    did: success ? 'sees through' : 'believes in',
    what: 'the phantasm',
    why: `${explainRoll(rolled)}${modifier === 0 ? '' : ` ${signed(modifier)}`}, needed less than Intelligence ${int}`,
  });
  return success;
}

/** A save on the effect stands for the roll to disbelieve, which is made here in its place. */
export function fitPhantasm(context: RulesContext, power: Power, [victim]: readonly Creature[]): Power {
  if (!victim || !power.effects.some(({ save }) => save)) return power;
  const effects = disbelieves(context, victim) ? [] : power.effects.map((effect) => ({ ...effect, save: undefined }));
  return { ...power, effects };
}

/** The phantasm attacks, and after a miss stays for another round if it has attacks left. */
export const phantasmStrikes: ConditionProcedure = (context, victim, condition) => {
  const matchup = context.rules.derived.matchup(KILLER, victim, TOUCH, FACE_TO_FACE);
  const { hit, why } = rollToHit(context, { ...KILLER, conditions: [] }, victim, matchup, {});
  context.log?.({
    kind: 'attack',
    about: 'touch',
    success: hit,
    who: KILLER.name,
    did: hit ? 'touches' : 'misses',
    what: victim.name,
    why,
  });
  const points = (condition.points ?? 0) - 1;
  if (hit) {
    context.log?.({ kind: 'death', who: victim.name, did: 'dies', what: 'of fright' });
    kill(context, victim, condition.tags);
  } else if (points > 0) setCondition(victim, { ...condition, rounds: 1, points });
};
