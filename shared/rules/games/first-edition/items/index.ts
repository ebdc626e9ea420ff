import { capitalised, signed } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { withBonus } from '../../../../engine/items/arms';
import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { namedScroll } from '../../../../engine/items/magic';
import {
  AVERAGE_DICE,
  canBeSilver,
  enchanted,
  isCalled,
  makeBy,
  readThing,
  silvered,
} from '../../../../engine/items/naming';
import { shelfArticles } from '../../../../engine/items/reference';
import { eatRations } from '../../../../engine/items/supplies';
import type { Character } from '../../../../model/campaign/creature';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Article } from '../../../api/adventure';
import type { House } from '../../../api/game';
import type { ItemRules, Money } from '../../../api/items';
import { BY_THE_BOOK } from '../../../kit/by-the-book';
import { describeTreasure } from '../../../kit/treasure-types';
import { scoresOf } from '../party/profile';
import { spells } from '../spells';
import { weaponUnder } from '../tables/gear';
import { UNARMORED } from './armor';
import { burdenUnder } from './load';
import { MAGIC_TABLES, makersUnder, nameOfFind, rollTreasure, TREASURE_TYPES, treasureOfBand } from './treasure';
import { SHELVES, WARES } from './wares';
import { COPPER, SHORT_NAMES, SILVER, weaponOf } from './weapons';

/** Change is given in the first coins that fit, so platinum and electrum stand behind the coins that people use. */
const MONEY: Money = {
  coins: [
    { name: 'gold', short: 'gp', worth: 1 },
    { name: 'platinum', short: 'pp', worth: 5 },
    { name: 'silver', short: 'sp', worth: SILVER },
    { name: 'electrum', short: 'ep', worth: 0.5 },
    { name: 'copper', short: 'cp', worth: COPPER },
  ],
  smallest: COPPER,
};

const MAGIC = [...new Set(Object.values(MAGIC_TABLES).flat())];
const OTHER_NAMES: Readonly<Record<string, string>> = {
  ...SHORT_NAMES,
  shield: 'small shield',
  lantern: 'hooded lantern',
};
const RANDOM: Readonly<Record<string, string>> = { gem: 'gems', jewellery: 'jewellery', 'random magic item': 'magic' };

function describeUnder(
  house: House,
  { kind, base = '', damage, protection = 0, bonus = 0, guard = 0 }: ItemTemplate,
): string {
  if (kind === 'armor') return `AC ${UNARMORED - protection - bonus}`;
  if (kind === 'shield') return `${signed(protection + bonus)} to AC`;
  if (kind !== 'weapon' || !damage) return '';
  const listed = weaponUnder(house, { name: base });
  const large = listed?.damage === damage && listed.large !== damage ? [listed.large] : [];
  return [damage, ...large].map((dice) => withBonus(dice, bonus - guard)).join(' / ');
}

const reference: Article[] = [
  {
    section: 'Equipment',
    title: 'Money',
    text: 'A gold piece is 20 silver, 200 copper or 2 electrum. A platinum piece is 5 gold. The store buys gear at half price, and silver weapons cost ten times as much (filled in).',
  },
  ...shelfArticles(SHELVES, MONEY, (thing) => describeUnder(BY_THE_BOOK, thing)),
  {
    section: 'Treasure',
    title: 'Treasure types',
    text: [
      'J to N are for each creature. The rest are for a lair.',
      ...[...TREASURE_TYPES].map(([type, lines]) => `${type}: ${describeTreasure(lines, nameOfFind)}`),
    ].join('\n'),
  },
  ...MAGIC.flatMap(({ name, make }) => {
    const { notes, usedBy } = make(AVERAGE_DICE);
    const only = usedBy ? ` For a ${usedBy.join(' or a ')} only.` : '';
    return notes ? { section: 'Magic items', title: capitalised(name), text: `${notes}${only} Filled in.` } : [];
  }),
];

export function itemsUnder(house: House): ItemRules {
  const [makers, scores] = [makersUnder(house), scoresOf(house)];
  const { loadOf, paceOf } = burdenUnder(house);

  function find(name: string, dice: Dice): ItemTemplate | undefined {
    const random = makers[RANDOM[name.toLowerCase()] ?? ''];
    if (random) return random(dice);
    const named = MAGIC.find((entry) => isCalled(entry.name, name.replace(/defense/i, 'defence')));
    if (named) return { ...named.make(dice), filledIn: true };
    const described =
      readThing(name, WARES) ??
      readThing(
        name.replace(/[a-z]+/gi, (word) => OTHER_NAMES[word.toLowerCase()] ?? word),
        WARES,
      );
    if (!described) return namedScroll(spells, name);
    const made = described.silver ? silvered(described.plain, ['silver']) : described.plain;
    return described.bonus === null ? made : enchanted(made, described.bonus);
  }

  function loadWarnings(character: Character): string[] {
    const load = loadOf(character);
    if (!load || load.carried <= load.free) return [];
    return [
      load.carried > load.most
        ? `Cannot move under more than ${load.most} lb.`
        : `With this load, moves ${paceOf(character)} ft a round.`,
    ];
  }

  function handWarnings(character: Character): string[] {
    const weapon = wornOf(character, 'weapon');
    if (!weapon || !wornOf(character, 'shield')) return [];
    if (hasTag(weapon, 'two-handed')) return [`The ${weapon.name} needs both hands, so the shield should come off.`];
    const needed = weaponOf({ name: weapon.base ?? '' })?.oneHandFrom ?? 0;
    return (scores(character).str ?? needed) < needed
      ? [`The ${weapon.name} needs both hands below Strength ${needed}, so the shield should come off.`]
      : [];
  }

  return {
    ...MONEY,
    shelves: SHELVES,
    makesOf: (thing) => (canBeSilver(thing) ? [thing.name, `silver ${thing.name}`] : [thing.name]),
    resale: 0.5,
    repairCost: () => null,
    magicNames: [...MAGIC.map(({ name }) => name), ...Object.keys(RANDOM)],
    make: makeBy(find),
    treasureTypes: [...TREASURE_TYPES.keys()],
    rollTreasure: (type, dice) => rollTreasure(makers, type, dice),
    treasureOfBand,
    describe: (thing) => describeUnder(house, thing),
    statsFrom: { weapon: ['damage'], armor: ['armorClass'], shield: ['armorClass'] },
    isBare: (stats) => (stats.armorClass ?? UNARMORED) === UNARMORED,
    loadOf,
    warnings: (character) => [...handWarnings(character), ...loadWarnings(character)],
    reference,
    onDawn: eatRations,
  };
}
