import { hasCondition, setCondition } from '../../../../engine/effects/conditions';
import { kill } from '../../../../engine/effects/harm';
import { DISEASE, LOST } from '../../../../engine/effects/solo-conditions';
import { rolled } from '../../../../engine/party/chance';
import { formatRounds } from '../../../../engine/time/clock';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import type { RulesContext } from '../../../api/context';
import type { ConditionProcedure } from '../../../api/ruleset';
import { ROUNDS_A_DAY, time } from '../time';

export const DAYLIGHT = 'in daylight';
export const STINGER = 'lodged stinger';
export const WEARY = 'weary';
export const POISONS = ['poisoned', 'dying of poison'];
export const DISEASES = ['infected', 'diseased', 'dying of disease'];
export const WERE_FEVER = 'catching lycanthropy';
export const LYCANTHROPY = [WERE_FEVER, 'lycanthrope'];

function dieOf(cause: string): ConditionProcedure {
  return (context, creature) => {
    context.log?.({ kind: 'death', about: cause, who: creature.name, did: 'is killed', what: `by ${cause}` });
    kill(context, creature, [cause]);
  };
}

/** Gives the victim a disease. `days` are the dice for how long it lasts. */
export function infect(
  { rollerDice, log }: RulesContext,
  victim: Creature,
  name: string,
  days: string,
  cause: string,
): void {
  const { total, why } = rolled(rollerDice, days);
  const rounds = total * ROUNDS_A_DAY;
  setCondition(victim, { name, rounds, tags: [DISEASE] });
  log?.({
    kind: 'condition',
    about: name,
    who: victim.name,
    did: 'is',
    what: `${name} for ${formatRounds(rounds, time)}`,
    why: `${cause} · ${why} days`,
  });
}

/** An infection is deadly one time in four. Otherwise it lasts a month, which is filled in. */
function sicken(given: RulesContext, creature: Creature): void {
  const context = { ...given, rollerDice: given.dice };
  const face = context.dice.roll(4);
  const why = `d4 ${face}, deadly on a 1`;
  if (face > 1) infect(context, creature, 'diseased', '30', why);
  else if (!hasCondition(creature, 'dying of disease')) infect(context, creature, 'dying of disease', '1d6', why);
}

/** Ends the incubation of lycanthropy: a human changes, and anyone else dies. `why` names the rule in the log. */
export function changeOrDie(why: string): ConditionProcedure {
  return (context, victim) => {
    const { rules, log } = context;
    if (isFoe(victim) || rules.party.index.raceOf(victim)?.is.includes(rules.party.index.commonRace.id)) {
      setCondition(victim, { name: 'lycanthrope', rounds: null, tags: [LOST] });
      log?.({
        kind: 'condition',
        about: 'lycanthrope',
        who: victim.name,
        did: 'turns into',
        what: 'a beast of the kind that bit',
        why,
      });
    } else {
      log?.({ kind: 'death', about: 'lycanthropy', who: victim.name, did: 'is killed', what: 'by lycanthropy', why });
      rules.combat.harm(context, victim, victim.hp - rules.combat.deadAt);
    }
  };
}

export const CONDITION_PROCEDURES: Readonly<Record<string, ConditionProcedure>> = {
  sicken,
  'die-of-poison': dieOf('poison'),
  'die-of-disease': dieOf('disease'),
  'change-or-die': changeOrDie('a human changes and is the referee’s to play, and anyone else dies (filled in)'),
};
