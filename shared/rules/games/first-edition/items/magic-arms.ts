import type { Dice } from '../../../../dice/source';
import { magic, type MagicItemEntry, oneOf } from '../../../../engine/items/magic';
import { enchanted } from '../../../../engine/items/naming';
import type { TraitModifier } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import { bonusOn } from '../../../kit/spell-book';
import { ware } from './wares';

const PLUSES = [-1, 1, 1, 1, 1, 1, 2, 2, 2, 3];

/** One row for plain enchantments of these things. */
function enchantments(name: string, ...kinds: string[]): MagicItemEntry {
  return {
    name,
    make(dice: Dice): ItemTemplate {
      const plain = ware(oneOf(kinds, dice));
      const count = plain.kind === 'ammunition' ? dice.roll(8) + dice.roll(8) : 1;
      return { face: `fine ${plain.name}`, ...enchanted(plain, oneOf(PLUSES, dice)), count };
    },
  };
}

function storied(
  name: string,
  base: string,
  bonus: number,
  notes: string,
  parts: Partial<ItemTemplate> = {},
): MagicItemEntry {
  return magic(name, `fine ${base}`, { ...enchanted(ware(base), bonus), name, notes, ...parts });
}

function bane(more: number, ...foes: string[]): TraitModifier[] {
  return (['attack', 'damage'] as const).map((on) => ({ on, value: more, when: foes }));
}

const times = (count: number, row: MagicItemEntry): MagicItemEntry[] => Array<MagicItemEntry>(count).fill(row);

export const MAGIC_ARMOR: readonly MagicItemEntry[] = [
  ...times(
    6,
    enchantments(
      'magic armour',
      'leather',
      'studded leather',
      'ring mail',
      'scale mail',
      'chain mail',
      'splint mail',
      'banded mail',
      'plate mail',
    ),
  ),
  ...times(3, enchantments('magic shield', 'small shield', 'large shield')),
  storied('elfin chain +1', 'elfin chain', 1, 'Mail so fine that it does not slow its wearer.'),
];

export const SWORDS: readonly MagicItemEntry[] = [
  ...times(
    6,
    enchantments(
      'magic sword',
      'long sword',
      'long sword',
      'long sword',
      'broad sword',
      'short sword',
      'bastard sword',
      'scimitar',
      'two-handed sword',
    ),
  ),
  storied('sword of the hunt', 'long sword', 1, 'A long sword +1, and +3 against lycanthropes. It lights 20 ft.', {
    traits: { light: 20, modifiers: bane(2, 'lycanthrope') },
  }),
  storied('flame tongue', 'long sword', 1, 'A burning long sword +1: +2 against trolls, and +4 against undead.', {
    tags: ['metal', 'slashing', 'fire'],
    traits: { light: 40, modifiers: [...bane(1, 'troll'), ...bane(3, 'undead')] },
  }),
  storied('luck blade', 'short sword', 1, 'A short sword +1 that adds 1 to every save. It lights 15 ft.', {
    traits: { light: 15, ...bonusOn(['save'], 1) },
  }),
  storied('defender', 'long sword', 4, 'A long sword +4. Any of the four can be turned to armour class.', { guard: 0 }),
];

export const OTHER_WEAPONS: readonly MagicItemEntry[] = [
  ...times(3, enchantments('magic arrows', 'arrow', 'arrow', 'light bolt')),
  ...times(
    5,
    enchantments(
      'magic weapon',
      'dagger',
      'hand axe',
      'battle axe',
      'heavy mace',
      'heavy flail',
      'light warhammer',
      'spear',
      'long bow',
    ),
  ),
  storied('dagger of the small', 'dagger', 1, 'A dagger +1, and +2 against kobolds and goblins. It lights 10 ft.', {
    traits: { light: 10, modifiers: bane(1, 'kobold', 'goblin') },
  }),
  storied('mace of disruption', 'heavy mace', 1, 'A mace +1 whose blow destroys undead of under 5 hit dice.', {
    onHit: [{ name: 'disruption', onlyIf: ['undead'], belowHitDice: 5, kills: true }],
  }),
];
