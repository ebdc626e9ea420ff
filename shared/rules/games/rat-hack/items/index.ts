import { signed } from '../../../../base/words';
import { spellsOf } from '../../../../engine/effects/spells';
import { hasTag, useUp } from '../../../../engine/items/carrying';
import { eatMeals, useSupply } from '../../../../engine/items/supplies';
import { classIndexOf } from '../../../../engine/party/class-index';
import { nameInSentence } from '../../../../engine/party/classes';
import type { Character } from '../../../../model/campaign/creature';
import type { ItemTemplate } from '../../../../model/content/item';
import type { CommandContext } from '../../../api/context';
import type { GameParts, House } from '../../../api/game';
import type { ItemRules } from '../../../api/items';
import { articles } from '../../../kit/articles';
import { classicItems } from '../../../kit/classic-items';
import { dieOf } from '../combat/armor';
import { time } from '../time';
import { unstatedQuality } from './parsing/quality';
import { armorPenalty, loadOf, untrainedIn } from './traits';

const ARTICLES = articles({
  Equipment: {
    Quality:
      'Poor arms and armour roll their highest result again, and good ones their lowest. Listed prices are for poor; normal costs half as much again, and good three times as much. Clubs and slings are always poor.',
    'Weapon traits':
      'Short: +1 on initiative.\nLong: disadvantage in close quarters, unless it is spear-like.\nSet: hits a charging enemy without a roll.\nReach: strikes from the second rank.\nHalfsword: can be shortened for cramped places, at one die size less.\nWarhammer and crossbow: 1 off the enemy’s armour. A crossbow takes a round to reload.\nSilver: ten times the price, and counts as magical.',
    'Armour and wear':
      'A suit rolls its die against each hit, and a shield or enchantment adds to it. When the die soaks its highest value, roll under 10 on d20 or it drops a size. Below d4 it is gone.',
    Proficiency:
      'Armour that a class does not allow adds its points to every attack and defence roll: the sides of its die when new, or a shield’s bonus.\nFighter: anything.\nThief: one-handed swords, daggers, bows; gambeson, leather, small shield.\nCleric: blunt weapons; anything but plate.\nMagic-user: light one-handed weapons, staff; gambeson.',
    Encumbrance:
      'A character carries as many items as STR freely. With more, every test is at disadvantage and a move goes no further than Nearby. STR plus CON is the limit. A backpack adds 3 and a sack 1, and neither counts itself. Armour counts 1 to 4, and a quiver or a pile of like gems counts 1.',
    'Usage dice':
      'After a supply is used, roll its die. On 1 or 2 it steps down: d20, d12, d10, d8, d6, d4, gone. Food is rolled for at dawn, and fresh food spoils in 1d6 days.',
    Loot: 'Each silver piece’s worth brought back to civilisation is a point of experience. The game has no treasure tables: its types are First Quest’s, with silver in place of gold. That is filled in, as are its healing potions, scrolls and enchanted arms.',
  },
});

const TRAIT_WORDS: Readonly<Record<string, string>> = {
  short: 'short',
  long: 'long',
  set: 'set',
  reach: 'reach',
  halfsword: 'halfsword',
  'piercing-armor': '-1 armour',
  reload: 'reloads',
};

function describe(item: ItemTemplate): string {
  const { kind, protection = 0, bonus = 0, tags = [], carries } = item;
  if (kind === 'armor') return dieOf(item) > 0 ? `soaks 1d${dieOf(item)}${bonus ? signed(bonus) : ''}` : '';
  if (kind === 'shield') return `soaks ${signed(protection + bonus)}`;
  const words = [...tags.map((tag) => TRAIT_WORDS[tag]), unstatedQuality(item), carries && `carry ${carries} more`];
  return words.filter(Boolean).join(', ');
}

function warnings(house: House, character: Character): string[] {
  const classNames = classIndexOf(house)
    .careersOf(character)
    .map(({ rule }) => nameInSentence(rule));
  const { carried, free, most } = loadOf(character);
  const cost = (kind: ItemTemplate['kind']): string =>
    kind === 'weapon' ? '' : ` Attack and defence rolls are ${armorPenalty(house, character)} worse.`;
  return [
    ...untrainedIn(house, character).map(
      ({ name, kind }) => `A ${classNames.join('/')} is not trained for the ${name}.${cost(kind)}`,
    ),
    ...(carried > most ? [`Overloaded: ${carried} items are more than ${most}, and cannot be moved.`] : []),
    ...(carried > free && carried <= most
      ? ['Encumbered: disadvantage on every test, and no move beyond Nearby.']
      : []),
  ];
}

function spoilFood(context: CommandContext, character: Character): void {
  for (const item of character.gear.filter((held) => hasTag(held, 'perishable'))) {
    item.daysLeft = Math.max(0, (item.daysLeft ?? context.dice.roll(6)) - 1);
    if (item.daysLeft > 0) continue;
    context.log({ kind: 'item', about: item.base, who: `${character.name}’s ${item.name}`, did: 'has spoiled' });
    useUp(character, item, item.count);
  }
}

function onDawn(context: CommandContext): void {
  eatMeals(context, (character, meal) => {
    useSupply({ ...context, rollerDice: context.dice }, character, meal);
    spoilFood(context, character);
  });
}

export function createItems({ house }: GameParts): ItemRules {
  const items = classicItems(house, {
    coins: [{ name: 'silver', short: 'sp', worth: 1 }],
    smallest: 0.125,
    spells: spellsOf(house, time),
    sellsSilver: true,
    silverTags: () => ['magic'],
    describe,
    loadOf,
    articles: ARTICLES,
  });
  return {
    ...items,
    statsFrom: { weapon: ['damage'], armor: ['armorDie', 'soak'], shield: ['shield'] },
    isBare: ({ armorDie, soak, shield }) => !armorDie && !soak && !shield,
    warnings: (character) => warnings(house, character),
    onDawn,
  };
}
