import { capitalised, plural } from '../../../../base/words';
import { whyUnaffected } from '../../../../engine/effects/apply';
import { hasCondition } from '../../../../engine/effects/conditions';
import { RISEN } from '../../../../engine/effects/summoning';
import { nameInSentence } from '../../../../engine/party/classes';
import { DAY } from '../../../../engine/time/clock';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Power } from '../../../../model/content/effect';
import type { RulesContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { FirstEditionParts } from '../parts';

export function whyBeyondRaising(index: FirstEditionParts['index'], character: Character): string | null {
  const lost = index.feature(character, 'cannot-be-raised');
  if (lost) return `${capitalised(plural(nameInSentence(lost.from)))} cannot be raised.`;
  return hasCondition(character, RISEN) ? 'One who has risen as undead is lost.' : null;
}

/** Rolls to survive being raised, which costs a point of Constitution. Gives the working, or logs a failure and gives null. */
export function rollToBeRaised(house: House, { rollerDice, log }: RulesContext, character: Character): string | null {
  const { name: who, abilities } = character;
  const chance = house.table('survival').number(abilities.con ?? 10, 'raising');
  const face = rollerDice.roll(100);
  const why = `d100 ${face}, needed ${chance} or less${house.table('survival').note}`;
  if (face > chance) {
    log?.({
      kind: 'revival',
      success: false,
      who,
      did: 'cannot be raised',
      why,
      warning: 'By the rules this death is final.',
    });
    return null;
  }
  if (abilities.con) abilities.con--;
  return why;
}

function returnsToLife(context: RulesContext, character: Character): boolean {
  const { rules, log } = context;
  const who = character.name;
  const objection = whyBeyondRaising(rules.party.index, character);
  if (objection !== null) {
    log?.({ kind: 'no-effect', who, did: 'stays dead', why: objection });
    return false;
  }
  const why = rollToBeRaised(rules.house, context, character);
  if (why !== null)
    log?.({
      kind: 'check',
      about: 'raising',
      success: true,
      who,
      did: 'survives the return',
      why: `${why} · a point less of Constitution`,
    });
  return why !== null;
}

/** A character must survive the raising. The spell's condition lasts its own time for each day that its target was dead. */
export function fitRaising(context: RulesContext, power: Power, [target]: readonly Creature[], level: number): Power {
  const effect = power.effects.find(({ raises }) => raises);
  if (!effect || !target) return power;
  const cause = { name: power.name, level, isSpell: true, rolled: {} };
  if (whyUnaffected(context, { source: null, target, effect, cause }) !== null) return power;
  if (!isFoe(target) && !returnsToLife(context, target)) return { ...power, effects: [] };
  const days = Math.max(1, Math.ceil((context.clock - (target.death?.at ?? context.clock)) / DAY));
  const { condition } = effect;
  if (!condition?.rounds) return power;
  const lasting = { ...effect, condition: { ...condition, rounds: `${condition.rounds}x${days}` } };
  return { ...power, effects: power.effects.map((each) => (each === effect ? lasting : each)) };
}
