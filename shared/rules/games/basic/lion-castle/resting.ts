import { hurt } from '../../../../engine/effects/harm';
import { applyDarkness } from '../../../../engine/exploring/light';
import { bringWanderers } from '../../../../engine/exploring/wandering';
import { nextMeal, useSupply } from '../../../../engine/items/supplies';
import { DAY } from '../../../../engine/time/clock';
import { passRounds } from '../../../../engine/time/passing-time';
import type { Character } from '../../../../model/campaign/creature';
import { countsAs, type Monster } from '../../../../model/content/monster';
import { bundledMonster } from '../../../../packs/bundled';
import type { CommandContext, RulesContext } from '../../../api/context';
import type { PartyRest } from '../../../api/party';
import { cannotSee } from './modifiers';
import { DARKNESS, RESTING, WERE_ROLL } from './house-rules';

export const WANDERING = { chance: 1, sides: 6 };
const HUNGER_DAMAGE = 2;
const WERE_ON = 3;
const WERE_FORMS = { boar: 'wereboar', 'giant rat': 'wererat', tiger: 'weretiger' };

/** Rolls for whether a wandering boar, rat or tiger is a lycanthrope, and returns the monster that is met. */
export function rollForWereForm({ rules, rollerDice, log }: RulesContext, monster: Monster): Monster {
  const [, wereId] = Object.entries(WERE_FORMS).find(([beast]) => countsAs(monster, beast)) ?? [];
  if (wereId === undefined) return monster;
  const face = rollerDice.roll(6);
  log?.({
    kind: 'roll',
    about: WERE_ROLL.id,
    success: face <= WERE_ON,
    who: `The ${monster.name.toLowerCase()}`,
    did: face <= WERE_ON ? `is a ${wereId}` : 'is what it seems',
    why: `d6 ${face}, a lycanthrope on ${WERE_ON} or less (${WERE_ROLL.label})`,
  });
  return face <= WERE_ON ? bundledMonster(wereId, rules.packId) : monster;
}

export function rest(context: CommandContext, sleepers: readonly Character[]): boolean {
  const { rules, rollerDice, log } = context;
  for (const sleeper of sleepers) {
    const meal = nextMeal(sleeper);
    if (meal) useSupply(context, sleeper, meal);
    else hurt(context, sleeper, { damage: HUNGER_DAMAGE, why: `hunger (${RESTING.label})` });
  }
  // This rule stands in for the meal and the healing that a dawn would bring.
  passRounds(context, DAY / rules.time.roundSeconds, { safe: true, skipsDawn: true });
  const living = sleepers.filter(({ hp }) => hp > rules.combat.deadAt);
  if (living.length === 0) return false;
  const face = rollerDice.roll(WANDERING.sides);
  const disturbed = face <= WANDERING.chance;
  const why = `d${WANDERING.sides} ${face}, a monster comes on a ${WANDERING.chance} (${RESTING.label})`;
  log({
    kind: 'wandering',
    about: RESTING.id,
    success: disturbed,
    who: 'The rest',
    did: disturbed ? 'is broken' : 'is quiet',
    why,
  });
  for (const sleeper of disturbed ? [] : living.filter(({ hp, maxHp }) => hp < maxHp)) {
    log({ kind: 'healing', who: sleeper.name, did: 'is healed', healed: 1, why: RESTING.label });
    rules.combat.heal(context, sleeper, 1);
  }
  return disturbed;
}

export function study({ rules, log }: CommandContext, character: Character): void {
  if (character.spells.cast.length === 0 || character.hp <= 0) return;
  if (rules.exploring.darkness !== undefined && cannotSee(rules.traitsOf, character)) {
    log({
      kind: 'spells',
      about: DARKNESS.id,
      success: false,
      who: character.name,
      did: 'cannot read',
      what: 'the spell book',
      why: DARKNESS.label,
    });
    return;
  }
  character.spells.cast = [];
  log({
    kind: 'spells',
    about: RESTING.id,
    success: true,
    who: character.name,
    did: 'studies',
    what: 'and has every spell again',
    why: RESTING.label,
  });
}

export const REST_HERE: PartyRest = {
  id: 'lion-rest',
  label: 'Rest where they are',
  summary: RESTING.effect,
  perform(context, party) {
    const living = party.filter(({ hp }) => hp > context.rules.combat.deadAt);
    const wasLit = context.campaign.light !== null;
    if (rest(context, living)) {
      bringWanderers(context);
      context.log({
        kind: 'surprise',
        success: true,
        who: 'The party',
        did: 'is caught asleep',
        warning: 'The monsters have the first round.',
      });
    }
    for (const character of living) study(context, character);
    if (wasLit) applyDarkness(context);
  },
};
