import { capitalised, plural, signed } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { withBonus } from '../../../../engine/items/arms';
import { hasTag, isInUse, wornOf } from '../../../../engine/items/carrying';
import { namedScroll } from '../../../../engine/items/magic';
import { canBeSilver, enchanted, isCalled, makeBy, readThing, silvered } from '../../../../engine/items/naming';
import { eatRations } from '../../../../engine/items/supplies';
import { editedChance } from '../../../../engine/tables/table-edits';
import type { Character } from '../../../../model/campaign/creature';
import type { Item, ItemTemplate } from '../../../../model/content/item';
import type { GameParts } from '../../../api/game';
import type { ItemRules, Money } from '../../../api/items';
import { CHECKS, checkTable } from '../field-tables';
import { UNARMORED } from '../gear';
import { spells } from '../spells';
import { referenceOf } from './reference';
import { smothered } from './traits';
import { GEMS, gemTable, MAGIC_KINDS, rollGem, rollMagic, TREASURE_TYPES, treasureWith } from './treasure';
import { SHELVES, WARES } from './wares';

const MONEY: Money = {
  coins: [
    { name: 'gold', short: 'gp', worth: 1 },
    { name: 'silver', short: 'sp', worth: 0.1 },
    { name: 'copper', short: 'cp', worth: 0.01 },
  ],
  smallest: 0.01,
};

const MAGIC = MAGIC_KINDS.flatMap(({ table }) => [...table]);
const LISTED = [...WARES, ...GEMS.map(({ name, value }): ItemTemplate => ({ name, value, kind: 'valuable' }))];

function find(name: string, dice: Dice): ItemTemplate | undefined {
  if (isCalled('gem', name)) return rollGem(dice);
  if (isCalled('random magic item', name)) return rollMagic(dice);
  const wanted = name
    .replace(/ogre strength/i, 'ogre power')
    .replace(/paralyz/i, 'paralys')
    .replace(/defense/i, 'defence');
  const described = readThing(wanted, LISTED);
  if (!described) return MAGIC.find((entry) => isCalled(entry.name, wanted))?.make(dice) ?? namedScroll(spells, name);
  const { plain, bonus, silver } = described;
  const made = silver ? silvered(plain, plain.kind === 'weapon' ? ['silver', 'soft'] : ['silver']) : plain;
  return bonus === null ? made : enchanted(made, bonus);
}

function describe({ kind, damage, thrownDamage, grip, protection = 0, bonus = 0, guard = 0 }: ItemTemplate): string {
  if (kind === 'armor') return `AC ${UNARMORED - protection - bonus}`;
  if (kind === 'shield') return `${signed(protection + bonus)} to AC`;
  const dice = grip === 'thrown' ? thrownDamage : damage;
  return kind === 'weapon' && dice ? withBonus(dice, bonus - guard) : '';
}

/** The text leaves these to its character cards, so they are the full second edition's. */
const BARRED: Readonly<Record<string, (item: Item) => boolean>> = {
  cleric: (item) => item.kind === 'weapon' && !hasTag(item, 'blunt'),
  thief: (item) => item.kind === 'shield' || (item.kind === 'armor' && hasTag(item, 'metal')),
  wizard: ({ kind, base = '', protection }) =>
    kind === 'weapon' ? !['dagger', 'quarterstaff'].includes(base) : Boolean(protection),
};

function barredGear({ classId, gear }: Character): string[] {
  return gear
    .filter((item) => isInUse(item) && BARRED[classId]?.(item))
    .map(({ name }) => `${capitalised(plural(classId))} may not use the ${name} (filled in).`);
}

function warnings(character: Character): string[] {
  const weapon = wornOf(character, 'weapon');
  const bothHands = weapon && (hasTag(weapon, 'two-handed') || weapon.fires !== undefined);
  return [
    ...(bothHands && wornOf(character, 'shield')
      ? [`The ${weapon.name} needs both hands, so the shield should come off.`]
      : []),
    ...barredGear(character),
    ...smothered(character).map(({ name }) => `The ${name} does nothing over metal or magical armour.`),
  ];
}

export function createItems({ house }: GameParts): ItemRules {
  return {
    ...MONEY,
    shelves: SHELVES,
    makesOf: (thing) => [thing.name, ...(canBeSilver(thing) ? [`silver ${thing.name}`] : [])],
    resale: 0.5,
    repairCost: ({ broken, base }) =>
      broken === 'bent' ? 2 * (WARES.find(({ name }) => name === base)?.value ?? 0) : null,
    magicNames: [...MAGIC.map(({ name }) => name), 'random magic item', 'gem'],
    make: makeBy(find),
    treasureTypes: Object.keys(TREASURE_TYPES),
    rollTreasure: treasureWith(house.table(gemTable)),
    silverBends: editedChance(house, checkTable, CHECKS.silverBends),
    describe,
    statsFrom: { weapon: ['damage'], armor: ['armorClass'], shield: ['armorClass'] },
    isBare: ({ armorClass = UNARMORED }) => armorClass === UNARMORED,
    loadOf: () => null,
    warnings,
    reference: referenceOf(MONEY, describe),
    onDawn: eatRations,
  };
}
