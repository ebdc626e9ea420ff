import { InputError, mustExist } from '../../../../base/errors';
import { counted } from '../../../../base/words';
import { isDead } from '../../../../engine/combat/lineup';
import { removeCondition, removeConditions } from '../../../../engine/effects/conditions';
import { IN_THE_DARK } from '../../../../engine/effects/solo-conditions';
import { rolled } from '../../../../engine/party/chance';
import { sleepInTown } from '../../../../engine/party/days';
import { passRounds } from '../../../../engine/time/passing-time';
import type { Character, Condition } from '../../../../model/campaign/creature';
import type { CommandContext } from '../../../api/context';
import type { PartyRest, Service, TownLocation } from '../../../api/party';
import { cure, curseRemoval, identification, stoneToFlesh } from '../../../kit/services';
import type { BasicParts } from '../parts';
import { DISEASES, LYCANTHROPY, POISONS } from '../magic/conditions';
import { testMorale } from '../combat/morale';
import { ROUNDS_A_DAY, time } from '../time';
import { RETAINER } from './hirelings';

const FILLED_IN = 'The prices are filled in.';

const isOneOf =
  (names: readonly string[]) =>
  ({ name }: Condition): boolean =>
    names.includes(name);

function createTemple({ house }: BasicParts): TownLocation {
  const deadAt = house.deadAt(0);
  const dead = ({ hp }: Character): boolean => hp <= deadAt;
  const heal: Service = {
    id: 'heal',
    label: 'Cure light wounds',
    summary: '1d6+1 hit points.',
    price: () => 25,
    needed: (character) => character.hp < character.maxHp && !dead(character),
    objection: (character) => (dead(character) ? 'Healing does not raise the dead.' : null),
    perform(context, { character }) {
      const { total, why } = rolled(context.rollerDice, '1d6+1');
      context.log({ kind: 'healing', who: character.name, did: 'is healed', healed: total, why });
      context.rules.combat.heal(context, character, total);
    },
  };
  const raise: Service = {
    id: 'raise',
    label: 'Raise the dead',
    summary: 'Back at 1 hit point.',
    price: () => 1500,
    needed: dead,
    perform({ log }, { character }) {
      if (!dead(character)) throw new InputError(`${character.name} is not dead.`);
      character.hp = 1;
      removeConditions(character, ({ rounds, eachRound }) => rounds !== null || eachRound !== undefined);
      log({ kind: 'revival', who: character.name, did: 'is raised', what: 'from the dead', why: 'at 1 hit point' });
    },
  };
  return {
    name: 'Temple',
    note: FILLED_IN,
    barters: true,
    services: [
      heal,
      cure('poison', 'poison', 'Before it kills.', () => 250, isOneOf(POISONS)),
      cure('disease', 'disease', 'Such as a rat’s.', () => 150, isOneOf(DISEASES)),
      cure('lycanthropy', 'lycanthropy', 'Before or after the change.', () => 1000, isOneOf(LYCANTHROPY)),
      curseRemoval(500),
      raise,
    ],
  };
}

function createTavern({ abilityModifier, traitsOf }: BasicParts): TownLocation {
  const retainers = ({ characters }: CommandContext['campaign']): Character[] =>
    Object.values(characters).filter(({ hireling, hp }) => hireling?.role === RETAINER && hp > 0);
  const loyalty: Service = {
    id: 'loyalty',
    label: 'Test a retainer’s loyalty',
    summary: '2d6, by this employer’s Charisma.',
    subjects: (campaign) => retainers(campaign).map(({ id, name }) => ({ id, label: name })),
    perform(context, { character, subject }) {
      const retainer = mustExist(context.campaign.characters[subject ?? ''], 'retainer');
      const charisma = (column: 'loyalty' | 'retainers'): number =>
        abilityModifier(character, 'cha', column, traitsOf(character)).value;
      const note = ` (${character.name}’s Charisma, which commands ${counted(charisma('retainers'), RETAINER)})`;
      testMorale(context, retainer.name, charisma('loyalty'), [], note);
    },
  };
  return { name: 'Tavern', services: [loyalty] };
}

export function createLocations(parts: BasicParts): TownLocation[] {
  return [
    createTemple(parts),
    { name: 'Sage', note: FILLED_IN, barters: true, services: [identification(200), stoneToFlesh(2000)] },
    createTavern(parts),
  ];
}

function restDays(context: CommandContext, party: readonly Character[], days: number): void {
  context.log({ kind: 'rest', who: 'The party', did: 'rests', what: `for ${counted(days, 'day')}` });
  passRounds(context, days * ROUNDS_A_DAY, { safe: true });
  for (const character of party) {
    removeCondition(character, IN_THE_DARK);
    if (character.hp >= character.maxHp || isDead(context.rules, character)) continue;
    const { total, why } = rolled(context.rollerDice, `${days}d3`);
    context.log({
      kind: 'healing',
      who: character.name,
      did: 'is healed',
      healed: Math.min(total, character.maxHp - character.hp),
      why,
    });
    context.rules.combat.heal(context, character, total);
  }
}

export const RESTS: readonly PartyRest[] = [
  {
    id: 'breather',
    label: 'Rest a turn',
    summary: 'One turn in each hour underground, or be weary.',
    perform(context) {
      context.log({ kind: 'rest', who: 'The party', did: 'rests', what: 'for a turn' });
      passRounds(context, time.roundsPerTurn, { resting: true });
    },
  },
  {
    id: 'sleep',
    label: 'Sleep in town',
    summary: 'Until morning: spells return.',
    perform(context, party) {
      context.log({ kind: 'rest', who: 'The party', did: 'rests', what: 'until morning' });
      for (const character of party) removeCondition(character, IN_THE_DARK);
      sleepInTown(context);
    },
  },
  {
    id: 'day',
    label: 'Rest a day',
    summary: 'In town: 1d3 hit points, and spells return.',
    perform: (context, party) => restDays(context, party, 1),
  },
  {
    id: 'week',
    label: 'Rest a week',
    summary: 'In town: 1d3 hit points a day.',
    perform: (context, party) => restDays(context, party, 7),
  },
];
