import { capitalised } from '../../../../base/words';
import { AVERAGE_DICE } from '../../../../engine/items/naming';
import { shelfArticles } from '../../../../engine/items/reference';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Article } from '../../../api/adventure';
import type { Money } from '../../../api/items';
import { articles } from '../../../kit/articles';
import { describeTreasure } from '../../../kit/treasure-types';
import { MAGIC_KINDS, type MagicColumn } from './treasure';
import { TREASURE_TYPES } from './treasure-types';
import { SHELVES } from './wares';

function magicArticles(): Article[] {
  return MAGIC_KINDS.flatMap(({ table }) =>
    table.flatMap(({ name, make }) => {
      const { notes, usedBy, filledIn } = make(AVERAGE_DICE);
      const text = [notes, usedBy && `Only for the ${usedBy.join(' or ')}.`, filledIn && 'Filled in.'];
      return notes ? { section: 'Magic items', title: capitalised(name), text: text.filter(Boolean).join(' ') } : [];
    }),
  );
}

export function referenceOf(money: Money, column: MagicColumn, describe: (thing: ItemTemplate) => string): Article[] {
  const kinds = MAGIC_KINDS.map(({ title, table, [column]: upTo }, at) => {
    const faces = table.map(({ name }, face) => `${face + 1} ${name}`).join('; ');
    return `${(MAGIC_KINDS[at - 1]?.[column] ?? 0) + 1} to ${upTo}: ${title}. d${table.length}: ${faces}.`;
  });
  const types = Object.entries(TREASURE_TYPES).map(([type, lines]) => `${type}: ${describeTreasure(lines, String)}`);
  return [
    ...articles({
      Equipment: {
        Money:
          'A gold piece is worth 2 electrum, 10 silver or 100 copper, and a platinum piece 5 gold. Ten coins weigh a pound. The store buys gear at half price (filled in).',
        Weights:
          'In coins: leather 200, chain mail 400, plate mail 500, a shield 100, and all sundry gear 80. A gem or scroll is 1; jewellery, a potion or a wand 10; a rod 20; a staff 40. The weights of weapons are filled in.',
      },
      Treasure: {
        'Treasure types': `A to O are for lairs, P to T for each creature, and U and V for a group.\n${types.join('\n')}`,
        Jewellery: 'Each piece is worth 3d6 × 100 gp, or half if it is damaged.',
        'Finding magic items': `Roll d100 for the kind.\n${kinds.join('\n')}\nMagical armour is leather on 1 or 2 of a d8, chain mail on 3 to 6, and plate mail on 7 or 8.`,
        'Spell scrolls':
          'On a d6, each spell is of level 1 on 1 to 3, level 2 on 4 or 5, and level 3 on a 6. One scroll in four is a cleric’s (filled in). A magic-user or elf needs read magic first.',
        Charges:
          'A rod is found with 1d10 charges, a wand with 2d10, and a staff with 3d10, though those of healing and snakes need none. A potion lasts 1d6+6 turns.',
      },
    }),
    ...shelfArticles(SHELVES, money, describe),
    ...magicArticles(),
  ];
}
