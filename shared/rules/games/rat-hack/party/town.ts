import { InputError } from '../../../../base/errors';
import { grouped } from '../../../../base/words';
import { cashOf } from '../../../../engine/items/coins';
import { rolled } from '../../../../engine/party/chance';
import { levelsDue, shareExperience } from '../../../../engine/party/experience';
import { charge, moneyText, partyFunds, pursesFor } from '../../../../engine/party/paying';
import { characterOf } from '../../../../engine/party/roster';
import type { Character } from '../../../../model/campaign/creature';
import type { CommandContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { Service, ServiceRequest, TownLocation } from '../../../api/party';
import { deathPoint } from '../combat/wounds';
import { sufferConsequences } from './carousing';
import { jailServices } from './jail';

const PERCENT_PER_HUNDRED = 5;

const isDead = (house: House, character: Character): boolean => character.hp <= deathPoint(house);
const objection = (house: House, character: Character): string | null =>
  isDead(house, character) ? `${character.name} is dead.` : null;

/** A rolled sum stops at the bottom of the character's own purse. One that the referee types can run into debt. */
function spend(
  context: CommandContext,
  { character, price }: ServiceRequest,
  dice: string,
): { sum: number; why: string } {
  const cash = Math.floor(cashOf(character, context.rules.items));
  if (price === null && cash === 0)
    throw new InputError(`${character.name} has no silver. Type a sum to spend it on credit.`);
  const { total, why } =
    price === null ? rolled(context.rollerDice, dice) : { total: Math.floor(price), why: 'as typed' };
  const sum = price === null ? Math.min(total, cash) : total;
  charge(context, character, sum, [character]);
  return { sum, why: sum < total ? `${why}, but the purse held ${grouped(cash)}` : why };
}

function earn({ rules, log }: CommandContext, character: Character, did: string, xp: number, why: string): void {
  character.xp += xp;
  log({
    kind: 'experience',
    who: character.name,
    did,
    what: `for ${grouped(xp)} XP`,
    why,
    warning: levelsDue(rules, [character]),
  });
}

/** `bonus` is on the CON test that avoids consequences; null where nothing avoids them. */
function carouse(house: House, place: string, sides: number, bonus: number | null): Service {
  const dice = `1d${sides}x100`;
  const risk = bonus === null ? 'always trouble' : `trouble unless under CON${bonus ? ` + ${bonus}` : ''}`;
  return {
    id: `carouse-${place}`,
    label: `In a ${place}`,
    summary: `d${sides} × 100; ${risk}.`,
    unnamedSum: 'roll',
    objection: (character) => objection(house, character),
    perform(context, order) {
      const { character } = order;
      const { sum, why } = spend(context, order, dice);
      earn(context, character, 'carouses', sum, why);
      if (bonus === null || !context.rules.combat.rollCheck(context, character, 'con', { bonus }, null)) {
        sufferConsequences(house, context, character);
      }
    },
  };
}

const research = (house: House): Service => ({
  id: 'research',
  label: 'Study',
  summary: 'd10 × 100, half of it as XP.',
  unnamedSum: 'roll',
  objection: (character) => objection(house, character),
  perform(context, order) {
    const { character } = order;
    const { sum, why } = spend(context, order, '1d10x100');
    character.research += Math.floor(sum / 100) * PERCENT_PER_HUNDRED;
    earn(
      context,
      character,
      'studies',
      Math.floor(sum / 2),
      `${why} · now a ${character.research}% chance of a question`,
    );
  },
});

const question: Service = {
  id: 'question',
  label: 'Try for a question',
  summary: 'Before the next delve: 5% for each 100 spent.',
  needed: (character) => character.research > 0,
  perform({ rollerDice, log }, { character }) {
    if (character.research === 0) throw new InputError(`${character.name} has done no research since the last try.`);
    const face = rollerDice.roll(100);
    const earned = face <= character.research;
    log({
      kind: 'check',
      about: 'research',
      success: earned,
      who: character.name,
      did: earned ? 'may ask one question' : 'learnt nothing of use',
      why: `d100 ${face}, needed ${character.research} or less`,
      warning: earned ? 'Answer it truthfully, if books could know.' : undefined,
    });
    character.research = 0;
  },
};

const funeral = (house: House): Service => ({
  id: 'funeral',
  label: 'Hold a funeral',
  summary: 'Each silver passes 1 XP of the dead to the living.',
  unnamedSum: 'most',
  subjects: ({ characters }) =>
    Object.values(characters)
      .filter((character) => isDead(house, character) && character.xp > 0)
      .map(({ id, name, xp }) => ({ id, label: `${name}, with ${grouped(xp)} XP` })),
  perform(context, { character, subject, price }) {
    const { campaign, rules, log } = context;
    const dead = characterOf(campaign, subject ?? '');
    const sum = Math.floor(Math.min(dead.xp, price ?? partyFunds(rules, pursesFor(campaign, character))));
    if (sum === 0) throw new InputError('There is no silver to spend on it. Type a sum to spend it on credit.');
    charge(context, character, sum);
    dead.xp -= sum;
    log({ kind: 'service', about: 'funeral', who: dead.name, did: 'is laid to rest' });
    shareExperience(context, sum, true, `a funeral of ${moneyText(rules, sum)}`);
  },
});

export function createLocations(house: House): readonly TownLocation[] {
  return [
    {
      name: 'Carousing',
      note: 'Silver spent on a night out is gained as XP.',
      services: [carouse(house, 'village', 8, 2), carouse(house, 'town', 10, 0), carouse(house, 'city', 20, null)],
    },
    { name: 'Research', note: 'It needs a library.', services: [research(house), question] },
    { name: 'Funerals', note: 'The body must have been brought home.', services: [funeral(house)] },
    { name: 'Jail', note: 'For one who was arrested, and will not pay.', services: jailServices },
  ];
}
