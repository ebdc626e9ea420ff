import { signed } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { hasTag, useUp } from '../../../../engine/items/carrying';
import { namedScroll } from '../../../../engine/items/magic';
import { canBeSilver, enchanted, isCalled, makeBy, readThing, silvered } from '../../../../engine/items/naming';
import { shelfArticles } from '../../../../engine/items/reference';
import { eatMeals, useSupply } from '../../../../engine/items/supplies';
import type { Character } from '../../../../model/campaign/creature';
import type { ItemTemplate } from '../../../../model/content/item';
import type { CommandContext } from '../../../api/context';
import type { ItemRules, Money } from '../../../api/items';
import { rollGem, TREASURE_TYPES } from '../../first-quest/items/treasure';
import { spells } from '../spells';
import { NOTE_ARTICLES } from './reference';
import { armorPenalty, loadOf, untrainedIn } from './traits';
import { HEALING, rollTreasure } from './treasure';
import { dieOf, PRICE_BY_QUALITY, SHELVES, WARES } from './wares';

const MONEY: Money = { coins: [{ name: 'silver', short: 'sp', worth: 1 }], smallest: 0.125 };

const TRAIT_WORDS: Readonly<Record<string, string>> = {
  short: 'short',
  long: 'long',
  set: 'set',
  reach: 'reach',
  halfsword: 'halfsword',
  'piercing-armor': '-1 armour',
  reload: 'reloads',
};

/** Whether it comes in three qualities. A shield rolls no die, so it has none. */
function isGraded({ kind, quality }: ItemTemplate): boolean {
  return (kind === 'weapon' || kind === 'armor') && quality === undefined;
}

function graded(thing: ItemTemplate, quality: ItemTemplate['quality']): ItemTemplate {
  const value = (thing.value ?? 0) * PRICE_BY_QUALITY[quality ?? 'normal'];
  return quality ? { ...thing, value, quality, name: `${quality} ${thing.name}` } : { ...thing, value };
}

function find(name: string, dice: Dice): ItemTemplate | undefined {
  if (isCalled('gem', name)) return rollGem(dice);
  if (isCalled(HEALING.name, name)) return HEALING.make(dice);
  const described = readThing(name.replace(/\bplate(?: mail)?(?=$| [+-])/i, 'plate and mail'), WARES);
  if (!described) return namedScroll(spells, name);
  const { plain, bonus, silver, quality } = described;
  const metal = silver ? silvered(plain, ['silver', 'magic']) : plain;
  const made = isGraded(plain) ? graded(metal, quality) : metal;
  return bonus === null ? made : enchanted(made, bonus);
}

function makesOf(thing: ItemTemplate): string[] {
  const names = [thing.name, ...(canBeSilver(thing) ? [`silver ${thing.name}`] : [])];
  return isGraded(thing) ? names.flatMap((name) => [`poor ${name}`, name, `good ${name}`]) : names;
}

function describe(thing: ItemTemplate): string {
  const { kind, protection = 0, bonus = 0, tags = [], carries, quality, name } = thing;
  if (kind === 'armor') return dieOf(thing) > 0 ? `soaks 1d${dieOf(thing)}${bonus ? signed(bonus) : ''}` : '';
  if (kind === 'shield') return `soaks ${signed(protection + bonus)}`;
  const words = [
    ...tags.map((tag) => TRAIT_WORDS[tag]),
    quality && !name.includes(quality) && quality,
    carries && `carry ${carries} more`,
  ];
  return words.filter(Boolean).join(', ');
}

function warnings(character: Character): string[] {
  const { carried, free, most } = loadOf(character);
  const cost = (kind: ItemTemplate['kind']): string =>
    kind === 'weapon' ? '' : ` Attack and defence rolls are ${armorPenalty(character)} worse.`;
  return [
    ...untrainedIn(character).map(
      ({ name, kind }) => `A ${character.classId} is not trained for the ${name}.${cost(kind)}`,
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
    context.log({ who: `${character.name}’s ${item.name}`, did: 'has spoiled' });
    useUp(character, item, item.count);
  }
}

function onDawn(context: CommandContext): void {
  eatMeals(context, (character, meal) => {
    useSupply({ ...context, rollerDice: context.dice }, character, meal);
    spoilFood(context, character);
  });
}

export function createItems(): ItemRules {
  return {
    ...MONEY,
    shelves: SHELVES,
    makesOf,
    resale: 0.5,
    repairCost: () => null,
    magicNames: [HEALING.name, 'gem'],
    make: makeBy(find),
    treasureTypes: Object.keys(TREASURE_TYPES),
    rollTreasure,
    describe,
    statsFrom: { weapon: ['damage'], armor: ['armorDie', 'soak'], shield: ['shield'] },
    isBare: ({ armorDie, soak, shield }) => !armorDie && !soak && !shield,
    loadOf,
    warnings,
    reference: [
      ...NOTE_ARTICLES,
      ...shelfArticles(SHELVES, MONEY, (thing) =>
        [describe(thing), thing.usageDie && `usage die d${thing.usageDie}`].filter(Boolean).join(', '),
      ),
    ],
    onDawn,
  };
}
