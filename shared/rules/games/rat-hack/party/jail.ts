import { InputError } from '../../../../base/errors';
import { counted } from '../../../../base/words';
import { setCondition } from '../../../../engine/effects/conditions';
import { moneyText } from '../../../../engine/party/paying';
import { DAY } from '../../../../engine/time/clock';
import { passRounds } from '../../../../engine/time/passing-time';
import type { Character } from '../../../../model/campaign/creature';
import type { Service } from '../../../api/party';
import { IN_JAIL } from '../magic/conditions';
import { time } from '../time';

/** Paying the debt pays the bribe. */
export function sentenceOf({ sentence, debt }: Character): Character['sentence'] {
  return debt > 0 ? sentence : undefined;
}

function roundsInJail({ conditions }: Character): number {
  return conditions.find(({ name }) => name === IN_JAIL)?.rounds ?? 0;
}

const serve: Service = {
  id: 'serve-sentence',
  label: 'Serve the sentence',
  summary: 'In place of the bribe, which comes off the debt.',
  needed: (character) => sentenceOf(character) !== undefined,
  perform({ log, rules }, { character }) {
    const sentence = sentenceOf(character);
    if (!sentence) throw new InputError(`${character.name} faces no sentence.`);
    const spared = Math.min(character.debt, sentence.bribe);
    const rounds = roundsInJail(character) + (sentence.weeks * 7 * DAY) / time.roundSeconds;
    character.debt -= spared;
    character.present = false;
    delete character.sentence;
    setCondition(character, { name: IN_JAIL, rounds });
    log({
      kind: 'condition',
      about: IN_JAIL,
      who: character.name,
      did: 'goes to jail',
      what: `for ${counted(sentence.weeks, 'week')}`,
      why: `${moneyText(rules, spared)} is no longer owed`,
    });
  },
};

const wait: Service = {
  id: 'await-release',
  label: 'Wait for the release',
  summary: 'The clock runs on, in safety.',
  needed: (character) => roundsInJail(character) > 0,
  perform(context, { character }) {
    if (roundsInJail(character) === 0) throw new InputError(`${character.name} is not in jail.`);
    passRounds(context, roundsInJail(character), { safe: true });
  },
};

export const jailServices = [serve, wait];
