import { hasCondition, removeCondition, removeConditions, setCondition } from '../../../../engine/effects/conditions';
import { roundsUntilMorning } from '../../../../engine/time/clock';
import { runClock } from '../../../../engine/time/passing-time';
import type { Character } from '../../../../model/campaign/creature';
import type { CommandContext } from '../../../api/context';
import type { PartyRest } from '../../../api/party';

export const DISEASED = 'diseased';
export const BITTEN = 'werewolf bite';
export const WEREWOLF = 'lycanthrope';
const CHANGE_PERCENT = 25;

/** Each point of damage from bites is a 1% chance of lycanthropy. A victim then changes on one adventure in four. */
function checkLycanthropy({ dice, log }: CommandContext, character: Character): void {
  const who = character.name;
  const bites = removeConditions(character, ({ name }) => name === BITTEN);
  const chance = bites.reduce((sum, { points = 0 }) => sum + points, 0);
  if (chance > 0 && !hasCondition(character, WEREWOLF)) {
    const face = dice.roll(100);
    if (face <= chance) setCondition(character, { name: WEREWOLF, rounds: null });
    log({
      kind: 'check',
      about: BITTEN,
      success: face > chance,
      who,
      did: face <= chance ? 'catches' : 'escapes',
      what: 'lycanthropy',
      why: `d100 ${face}, caught on ${chance} or less`,
    });
  }
  if (!hasCondition(character, WEREWOLF)) return;
  const face = dice.roll(100);
  log({
    kind: 'check',
    about: WEREWOLF,
    success: face > CHANGE_PERCENT,
    who,
    did: face <= CHANGE_PERCENT ? 'will turn wolf' : 'will not turn wolf',
    what: 'on the next adventure',
    why: `d100 ${face}, turns on ${CHANGE_PERCENT} or less`,
    warning:
      face <= CHANGE_PERCENT
        ? 'Unless cured first, the werewolf attacks the party at a time of your choosing.'
        : undefined,
  });
}

function recover(context: CommandContext, character: Character): void {
  const { name: who, hp, maxHp } = character;
  const disease = character.conditions.find(({ name }) => name === DISEASED);
  if (disease) {
    disease.traits = { ...disease.traits, cannotHeal: true };
    context.log({
      kind: 'no-effect',
      about: DISEASED,
      who,
      did: 'is still diseased',
      warning: 'No healing and no adventuring until it is cured.',
    });
  } else if (hp < maxHp) {
    character.hp = maxHp;
    removeCondition(character, 'unconscious');
    context.log({ kind: 'healing', who, did: 'is healed', healed: maxHp - hp, why: 'rest in town' });
  }
  removeCondition(character, 'beyond magical healing');
  checkLycanthropy(context, character);
}

export const recovery: PartyRest = {
  id: 'recover',
  label: 'Recover in town',
  summary: 'Until morning: all wounds heal and spells return, for monsters too.',
  perform(context, party) {
    context.log({ kind: 'rest', who: 'The party', did: 'recovers', what: 'in town' });
    // Meals in town cost nothing.
    runClock(context, roundsUntilMorning(context.campaign.clock, context.rules.time), { safe: true });
    for (const character of party) delete character.daysUnfed;
    // A character may have died of poison during the night.
    for (const character of party) if (character.hp > context.rules.combat.deadAt) recover(context, character);
  },
};
