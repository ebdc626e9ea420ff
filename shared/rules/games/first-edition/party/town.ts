import { InputError } from '../../../../base/errors';
import { counted, signed } from '../../../../base/words';
import { hasCondition, removeConditions } from '../../../../engine/effects/conditions';
import { RISEN } from '../../../../engine/effects/summoning';
import { rolled } from '../../../../engine/party/chance';
import { passDays, sleepInTown } from '../../../../engine/party/days';
import type { Character } from '../../../../model/campaign/creature';
import type { CommandContext } from '../../../api/context';
import type { PartyRest, Service, TownLocation } from '../../../api/party';
import { cure, curseRemoval, identification, stoneToFlesh } from '../../../kit/services';
import { DEAD_AT } from '../combat/wounds';
import { rollToBeRaised, whyBeyondRaising } from '../magic/raising';
import type { FirstEditionParts } from '../parts';
import { scoresOf } from './scores';

const WHOLE_AFTER_DAYS = 28;
const DAYS_A_WEEK = 7;
const POISONED = 'poisoned';
const DISEASED = 'diseased';

function healing(deadAt: number, id: string, label: string, dice: string, price: number): Service {
  return {
    ...{ id, label, summary: `Heals ${dice}.` },
    price: () => price,
    needed: ({ hp, maxHp }) => hp < maxHp && hp > deadAt && id === 'heal',
    objection: ({ hp }) => (hp <= deadAt ? 'Healing does not raise the dead.' : null),
    perform(context, { character }) {
      const { total, why } = rolled(context.rollerDice, dice);
      const healed = Math.max(0, Math.min(total, character.maxHp - character.hp));
      context.log({ kind: 'healing', who: character.name, did: 'is healed', healed, why: `${why}, at the temple` });
      context.rules.combat.heal(context, character, healed);
    },
  };
}

function raising({ house, index }: FirstEditionParts, deadAt: number): Service {
  return {
    id: 'raise',
    label: 'Raise the dead',
    summary: 'On a Constitution roll, and for a point of it.',
    price: () => 5500,
    needed: ({ hp }) => hp <= deadAt,
    objection: (character) => (character.hp > deadAt ? null : whyBeyondRaising(index, character)),
    perform(context, { character }) {
      const who = character.name;
      if (character.hp > deadAt) throw new InputError(`${who} is not dead.`);
      const why = rollToBeRaised(house, context, character);
      if (why === null) return;
      character.hp = 1;
      removeConditions(character, ({ name, rounds }) => rounds !== null || name === RISEN);
      context.log({
        kind: 'revival',
        success: true,
        who,
        did: 'is raised',
        what: 'from the dead',
        why: `${why} · 1 hit point, and a point less of Constitution`,
      });
    },
  };
}

export function createLocations(parts: FirstEditionParts): TownLocation[] {
  const deadAt = parts.house.deadAt(DEAD_AT);
  const services = [
    healing(deadAt, 'heal', 'Light wounds', '1d8', 100),
    healing(deadAt, 'heal-serious', 'Serious wounds', '2d8+1', 350),
    cure(
      'poison',
      'poison',
      'Before it kills.',
      () => 1000,
      ({ name, tags }) => name === POISONED || Boolean(tags?.includes('poison')),
    ),
    cure(
      'disease',
      'disease',
      'Rot and fever alike.',
      () => 1000,
      ({ name, tags }) => name === DISEASED || Boolean(tags?.includes('disease')),
    ),
    curseRemoval(2500),
    raising(parts, deadAt),
  ];
  return [
    { name: 'Temple', note: 'Prices are filled in.', barters: true, services },
    { name: 'Sage', services: [identification(200), stoneToFlesh(6000)] },
  ];
}

/** Constitution's bonus to each hit die, which also speeds or delays healing. */
function vigourOf({ rules: { house, party } }: CommandContext, character: Character): number {
  const column = party.index.feature(character, 'warrior-constitution') ? 'warrior' : 'hit-points';
  return house.table('constitution').number(scoresOf(house, character, true).con ?? 10, column);
}

/** All that so many unbroken days of rest heal. */
function healedAfter(days: number, vigour: number): number {
  return Math.max(0, days + (vigour < 0 || days > DAYS_A_WEEK ? vigour : 0));
}

function rest(context: CommandContext, party: readonly Character[], days: number): void {
  const { campaign, rules, log } = context;
  const began = campaign.clock;
  log({ kind: 'rest', who: 'The party', did: 'rests', what: `for ${counted(days, 'day')}` });
  passDays(context, days);
  // A character may have died of poison while the days passed.
  for (const character of party.filter(({ hp, maxHp }) => hp < maxHp && hp > rules.combat.deadAt)) {
    const { name: who, hp, maxHp } = character;
    if (hasCondition(character, DISEASED)) {
      log({
        kind: 'no-effect',
        about: DISEASED,
        who,
        did: 'is still diseased',
        warning: 'Rest heals nothing until it is cured.',
      });
      continue;
    }
    const before = character.bedRest?.until === began ? character.bedRest.days : 0;
    character.bedRest = { until: campaign.clock, days: before + days };
    const vigour = vigourOf(context, character);
    const earned = healedAfter(before + days, vigour) - healedAfter(before, vigour);
    const whole = before + days >= WHOLE_AFTER_DAYS;
    const healed = whole ? maxHp - hp : Math.min(earned, maxHp - hp);
    const forConstitution = earned === days ? '' : `, ${signed(earned - days)} for Constitution`;
    log({
      kind: 'healing',
      who,
      did: 'is healed',
      healed,
      why: whole ? 'four weeks heal everything' : `1 for each day of rest${forConstitution}`,
    });
    rules.combat.heal(context, character, healed);
  }
}

export const RESTS: readonly PartyRest[] = [
  {
    id: 'night',
    label: 'Sleep in town',
    summary: 'Until morning: spells return, but no wound heals.',
    perform(context) {
      context.log({ kind: 'rest', who: 'The party', did: 'sleeps', what: 'in town' });
      sleepInTown(context);
    },
  },
  {
    id: 'day',
    label: 'Rest a day',
    summary: 'Heals 1 hit point.',
    perform: (context, party) => rest(context, party, 1),
  },
  {
    id: 'recover',
    label: 'Rest until well',
    summary: 'A day for each hit point of the worst hurt, and four weeks at most.',
    perform(context, party) {
      const daysFor = (character: Character): number => {
        const [wounds, vigour] = [character.maxHp - character.hp, vigourOf(context, character)];
        const days = Array.from({ length: WHOLE_AFTER_DAYS }, (_, day) => day);
        return days.find((day) => healedAfter(day, vigour) >= wounds) ?? WHOLE_AFTER_DAYS;
      };
      const worst = Math.max(1, ...party.map(daysFor));
      rest(context, party, worst);
    },
  },
];
