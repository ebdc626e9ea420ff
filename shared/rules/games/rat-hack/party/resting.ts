import { InputError } from '../../../../base/errors';
import { hasCondition, setCondition } from '../../../../engine/effects/conditions';
import { rolled } from '../../../../engine/party/chance';
import { beginDay, sleepInTown } from '../../../../engine/party/days';
import { averageOf } from '../../../../engine/party/levels';
import { castingsOf } from '../../../../engine/party/spellbook';
import { HOUR } from '../../../../engine/time/clock';
import { passRounds } from '../../../../engine/time/passing-time';
import type { Character } from '../../../../model/campaign/creature';
import type { CommandContext } from '../../../api/context';
import type { PartyRest } from '../../../api/party';
import { DYING } from '../../../kit/dying';
import { fightingClasses } from '../../../kit/features';
import { STUDYING } from '../magic/conditions';
import { time } from '../time';
import { sentenceOf } from './jail';

const STUDY_ROUNDS = HOUR / time.roundSeconds;

/** The dying need tending, not rest. */
function wouldHeal({ rules }: CommandContext, character: Character): boolean {
  const { hp, maxHp, rested } = character;
  return hp > rules.combat.deadAt && hp < maxHp && !rested && !hasCondition(character, DYING);
}

function rest(context: CommandContext, character: Character): void {
  const hitDice = fightingClasses(context.rules.party.index, character).flatMap(({ rule }) => rule.hitDice);
  const { total, why } = averageOf(hitDice.map((sides) => rolled(context.rollerDice, `1d${sides}`)));
  character.rested = true;
  context.log({ kind: 'healing', who: character.name, did: 'rests, and is healed', healed: total, why });
  context.rules.combat.heal(context, character, total);
}

/** Those who choose their spells get back the spent ones by an hour at their books. */
function mustStudy({ rules }: CommandContext, character: Character): boolean {
  const prepares = castingsOf(rules.party.classes, character).some(({ rule }) => rule.prepares);
  return character.hp > 0 && character.spells.cast.length > 0 && prepares;
}

/** The night is the day's rest for whoever has had no other. */
export function onDawn(context: CommandContext): void {
  for (const character of Object.values(context.campaign.characters)) {
    if (wouldHeal(context, character)) rest(context, character);
    character.rested = false;
    if (!sentenceOf(character)) delete character.sentence;
    if (mustStudy(context, character)) setCondition(character, { name: STUDYING, rounds: STUDY_ROUNDS });
  }
  beginDay(context);
}

export const rests: readonly PartyRest[] = [
  {
    id: 'rest',
    label: 'Rest',
    summary: 'The hurt each regain a hit die, once a day.',
    perform(context, party) {
      const resting = party.filter((character) => character.present && wouldHeal(context, character));
      if (resting.length === 0)
        throw new InputError('Nobody would gain by it: a rest heals the hurt once a day, and not the dying.');
      for (const character of resting) rest(context, character);
    },
  },
  {
    id: 'sleep',
    label: 'A night in town',
    summary: 'Until morning, in safety. Spells return.',
    perform(context) {
      context.log({ kind: 'rest', who: 'The party', did: 'spends the night', what: 'in town' });
      sleepInTown(context);
    },
  },
  {
    id: 'study',
    label: 'An hour’s study',
    summary: 'Magic-users are then ready to cast.',
    perform(context) {
      context.log({ kind: 'time', who: 'The party', did: 'waits an hour', what: 'while spells are studied' });
      passRounds(context, STUDY_ROUNDS, { safe: true });
    },
  },
];
