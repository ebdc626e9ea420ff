import { counted } from '../../../../base/words';
import { explainRoll } from '../../../../dice/roll';
import { livingParty } from '../../../../engine/combat/lineup';
import { rollMembers } from '../../../../engine/combat/roll-monsters';
import { setCondition } from '../../../../engine/effects/conditions';
import { hasTag, give, useUp } from '../../../../engine/items/carrying';
import { cashOf, pay, receive } from '../../../../engine/items/coins';
import { pick, rolled } from '../../../../engine/party/chance';
import { moneyText } from '../../../../engine/party/paying';
import { newId } from '../../../../model/campaign/campaign';
import type { Character } from '../../../../model/campaign/creature';
import { encounterSchema } from '../../../../model/campaign/encounter';
import { monsterSchema } from '../../../../model/content/monster';
import type { CommandContext } from '../../../api/context';
import type { House } from '../../../api/game';
import { scoreOf } from '../numbers';
import { rollBodyPart } from '../combat/wounds';
import { sentenceOf } from './jail';

interface Night {
  readonly house: House;
  readonly context: CommandContext;
  readonly character: Character;
  /** Rolls, and keeps the working for the log. */
  readonly roll: (dice: string) => number;
}

/** Applies one result, and says what came of it, to follow the character's name. */
type Mishap = (night: Night) => string;

const STANDING = [
  'a nobody',
  'of little account',
  'known locally',
  'well connected',
  'a power in town',
  'a power in the land',
];
const ILLNESSES = ['a cold', 'a rash', 'the flux', 'a fever', 'the pox', 'the plague'];
const CREEDS = ['harmless', 'shady', 'crooked', 'cruel', 'murderous', 'utterly evil'];
const GIFTS = [
  'foundling baby',
  'stuffed horse',
  'servant’s indenture',
  'cat',
  'plainly cursed trinket',
  'deed to a tavern',
];

const oneOf = ({ roll }: Night, list: readonly string[]): string => list[roll(`1d${list.length}`) - 1] ?? '';
const passes = ({ context, character }: Night, ability: string): boolean =>
  context.rules.combat.rollCheck(context, character, ability, {}, null);

const mount: Mishap = ({ context, character, roll }) => {
  const face = roll('1d6');
  if (face > 4)
    return `wins a ${give(character, context.rules.items.make(face === 5 ? 'riding horse' : 'camel')).name}`;
  const owned = character.gear.find((item) => hasTag(item, 'mount'));
  if (!owned) return 'would have lost a mount, but had none';
  useUp(character, owned);
  return `loses a ${owned.name}`;
};

const loss: Mishap = ({ context: { rules }, character, roll }) => {
  const sum = roll('1d6x100');
  const due = sum <= cashOf(character, rules.items) ? sum : sum * 2;
  const owed = pay(character, due, rules.items);
  character.debt += owed;
  const lost = `loses ${moneyText(rules, sum)} on a venture`;
  return owed > 0
    ? `${lost} and cannot pay, so it is doubled: ${moneyText(rules, owed)} is owed, on pain of jail`
    : lost;
};

const company: Mishap = (night) => {
  const { context, character, roll } = night;
  const friends = livingParty(context.rules, context.campaign.characters).filter(({ id }) => id !== character.id);
  const who = oneOf(night, [
    'a servant',
    'a corpse',
    'a dazzling stranger',
    'a comrade',
    'a local notable',
    'halflings',
  ]);
  if (who === 'halflings') return `wakes beside ${counted(roll('1d4'), 'halfling')}`;
  return `wakes beside ${who === 'a comrade' && friends.length > 0 ? pick(context.dice, friends).name : who}`;
};

const sentence: Mishap = ({ context, character, roll }) => {
  const weeks = roll('1d6');
  const bribe = roll('1d6x100');
  const earlier = sentenceOf(character) ?? { weeks: 0, bribe: 0 };
  character.sentence = { weeks: earlier.weeks + weeks, bribe: earlier.bribe + bribe };
  character.debt += bribe;
  return `${counted(weeks, 'week')} in jail, or a bribe of ${moneyText(context.rules, bribe)}, entered as a debt`;
};

const accident: Mishap = ({ house, character, roll }) => {
  const { part, ability } = rollBodyPart(house, { nextIsTyped: false, roll: (sides) => roll(`1d${sides}`) });
  const score = Math.max(0, scoreOf(character, ability) - 1);
  character.abilities[ability] = score;
  return `has an accident, and a damaged ${part}: ${ability.toUpperCase()} falls to ${score}`;
};

const DAGGER = { name: 'dagger', base: 'dagger', tags: ['piercing', 'metal'], reachFeet: 5 };
const FISTS = { name: 'fists', tags: ['blunt'], reachFeet: 5 };

const brawl: Mishap = ({ context, character, roll }) => {
  const face = roll('1d3');
  const [foe, place] =
    face === 1 ? ['Drunkard', 'a tavern brawl'] : face === 2 ? ['Thief', 'a dark alley'] : ['Cage fighter', 'a cage'];
  const count = face === 3 ? 1 : roll(face === 1 ? '1d6' : '1d4');
  const monster = monsterSchema.parse({
    id: foe.toLowerCase().replace(' ', '-'),
    name: foe,
    kind: 'humanoid',
    tags: ['humanoid', 'person'],
    sizeClass: 'medium',
    hitDice: { count: face === 3 ? roll('1d6') : 1 },
    routines: [[face === 2 ? DAGGER : FISTS]],
  });
  const id = newId(context.campaign);
  context.campaign.encounters[id] = encounterSchema.parse({
    id,
    name: `${character.name.slice(0, 100)} in ${place}`,
    ...{ readAloud: '', notes: '', treasure: '', opening: { ambush: null, chances: {} }, place: null },
    groups: [{ id: newId(context.campaign), monster, members: rollMembers(context, monster, count, 0) }],
  });
  return `must fight ${counted(count, foe.toLowerCase())} in ${place}: it is ready in Encounters`;
};

const illness: Mishap = (night) => {
  if (passes(night, 'con')) return 'keeps sickly company, and catches nothing';
  setCondition(night.character, { name: 'diseased', rounds: null });
  return `catches ${oneOf(night, ILLNESSES)}`;
};

/** By the keys of the carousing table's rows. */
const MISHAPS: Readonly<Record<string, Mishap>> = {
  mount,
  'carried-off': ({ character }) => {
    character.present = false;
    return 'is carried off by pirates or kidnappers, and is marked as away';
  },
  friend: (night) => `makes a friend, who is ${oneOf(night, STANDING)}`,
  enemy: (night) => `makes an enemy, who is ${oneOf(night, STANDING)}`,
  winnings: ({ context: { rules }, character, roll }) => {
    const sum = roll('1d6x100');
    receive(character, sum, rules.items);
    return `wins ${moneyText(rules, sum)} on a venture`;
  },
  losses: loss,
  company,
  'laughing-stock': () => 'is the laughing stock of the place',
  arrest: (night) => `is arrested: ${sentence(night)}`,
  accident,
  present: (night) => `is given a ${give(night.character, { name: oneOf(night, GIFTS), weight: 0 }).name}`,
  liked: () => 'is welcome everywhere, and cannot think why',
  wanted: (night) => `is wanted, ${oneOf(night, ['and was framed', 'and did it'])}: ${sentence(night)}`,
  smitten: (night) => `falls in love, ${passes(night, 'cha') ? 'and is loved in return' : 'in vain'}`,
  fight: brawl,
  robbed: ({ context: { rules }, character }) => {
    const sum = cashOf(character, rules.items);
    character.coins = {};
    return `is robbed of every coin: ${moneyText(rules, sum)}`;
  },
  illness,
  'secret-order': (night) => `has joined a secret order, which is ${oneOf(night, CREEDS)}`,
  tattoo: (night) => {
    const players = livingParty(night.context.rules, night.context.campaign.characters).filter(
      ({ hireling }) => !hireling,
    );
    return `has a new tattoo, designed by ${oneOf(night, ['the referee', ...players.map(({ name, player }) => player || `${name}’s player`)])}`;
  },
  blaze: (night) =>
    `burns down ${oneOf(night, ['the tavern', 'the town’s chief building'])}, ${oneOf(night, ['and everyone knows', 'unseen'])}`,
};

/** The result goes into the character's notes as well as the log, since most of them last. */
export function sufferConsequences(house: House, context: CommandContext, character: Character): void {
  const table = house.table('carousing');
  const { row, rolled: result } = table.roll(context.rollerDice);
  const working = [`carousing ${explainRoll(result)}${table.note}`];
  const roll = (dice: string): number => {
    const { total, why } = rolled(context.rollerDice, dice);
    working.push(why);
    return total;
  };
  // A row that the referee has added or rewritten is the referee's to carry out.
  const isPrinted = Object.hasOwn(MISHAPS, row.key) && row.text === table.printed.row(row.key)?.text;
  const outcome = (isPrinted && MISHAPS[row.key]?.({ house, context, character, roll })) || `finds: ${row.text}`;
  const [did = '', ...rest] = outcome.split(' ');
  context.log({
    kind: 'roll',
    about: row.key,
    who: character.name,
    did,
    what: rest.join(' '),
    why: working.join(' · '),
  });
  character.notes = [character.notes, `After a night out, ${outcome}.`].filter(Boolean).join('\n');
}
