import { capitalised, signed } from '../../../../base/words';
import { AVERAGE_DICE } from '../../../../engine/items/naming';
import { shelfArticles } from '../../../../engine/items/reference';
import { SILVER } from '../../../../engine/items/wear';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Article } from '../../../api/adventure';
import type { Money } from '../../../api/items';
import { ARMOR_KINDS, BONUSES, WEAPON_KINDS } from './arms';
import { FILLED_IN_TYPES, GEMS, MAGIC_KINDS, nameOfFind, TREASURE_TYPES } from './treasure';
import { SHELVES } from './wares';

function byFace(entries: readonly string[]): string {
  return `d${entries.length}: ${entries.map((entry, index) => `${index + 1} ${entry}`).join(', ')}.`;
}

function byRange(rows: readonly { upTo: number; text: string }[]): string {
  return rows.map(({ upTo, text }, index) => `${(rows[index - 1]?.upTo ?? 0) + 1} to ${upTo}: ${text}`).join('\n');
}

/** Those whose notes differ from one find to the next. */
const VARIED: Readonly<Record<string, string>> = {
  'cursed scroll':
    'Reading it, even by magic, brings one of six curses: -1 on every roll; half Strength; blindness; a save or flight at each sight of a monster; all prepared spells lost; the shape of a mouse. Remove curse, or 500 gp at the temple, undoes it.',
  'ioun stone':
    'It circles its owner’s head (AC -4, 10 hit points). On a d12: 1 to 6, +1 to an ability, up to 18; 7, no need of air; 8, a hit point back every 10 rounds; 9, absorbs 2d6 spells; 10, +1 armour class; 11 or 12, nothing.',
  'ring of clumsiness':
    'It passes for another ring, and works as one. From its first fight, Dexterity and thieves’ skills are halved and each spell needs a save. Only dispel magic gets it off, and leaves a plain ring.',
};

function magicArticles(): Article[] {
  return MAGIC_KINDS.flatMap(({ table }) =>
    table.flatMap(({ name, make }) => {
      const { notes, usedBy, curse, filledIn } = make(AVERAGE_DICE);
      const text = VARIED[name] ?? notes;
      const more = [usedBy && `For a ${usedBy.join(' or a ')} only.`, curse && 'Cursed.', filledIn && 'Filled in.'];
      return text
        ? { section: 'Magic items', title: capitalised(name), text: [text, ...more].filter(Boolean).join(' ') }
        : [];
    }),
  );
}

const NOTES: readonly (readonly [string, string])[] = [
  [
    'Money',
    'One gold piece is worth 10 silver or 100 copper. The store changes coins for nothing, takes gems at their worth, and buys gear at half price.',
  ],
  [
    'Silver weapons',
    `They cost ten times as much. After ${SILVER.safeHits} hits, each further hit bends one ${SILVER.bendsOn}% of the time. Mending costs twice the price of a steel one.`,
  ],
  [
    'Metal-eaters',
    'A grey ooze dissolves a metal weapon that hits it. It eats chain mail in one round and plate in two, and one more for each plus. Scraping it off takes a round.',
  ],
  [
    'Strength and Dexterity',
    'Filled in. Strength adjusts melee attacks and damage; Dexterity adjusts missile attacks and armour class. A number typed on the sheet is taken to include them.',
  ],
];

export function referenceOf(money: Money, describe: (thing: ItemTemplate) => string): Article[] {
  const types = Object.entries(TREASURE_TYPES).map(([type, lines]) => {
    const parts = lines.map(
      ([chance, ...finds]) =>
        `${chance < 100 ? `${chance}% ` : ''}${finds.map(([dice, what]) => `${dice} ${nameOfFind(what)}`).join(' and ')}`,
    );
    return `${type}${FILLED_IN_TYPES.includes(type) ? ' (filled in)' : ''}: ${parts.join('; ')}`;
  });
  const treasure: [string, string][] = [
    ['Treasure types', types.join('\n')],
    [
      'Gem values',
      `Roll d100 for each.\n${byRange(GEMS.map(({ upTo, name, value }) => ({ upTo, text: `${name}, ${value} gp` })))}`,
    ],
    [
      'Finding magic items',
      `Roll d100 for the kind.\n${byRange(MAGIC_KINDS.map(({ upTo, title, table }) => ({ upTo, text: `${title}. ${table.length > 0 ? byFace(table.map(({ name }) => name)) : ''}`.trim() })))}`,
    ],
    [
      'Magic armour and weapons',
      `Armour, ${byFace(ARMOR_KINDS)}\nWeapons (arrows come 2d6 together), ${byFace(WEAPON_KINDS)}\nBonus, ${byFace(BONUSES.map((bonus) => `(${signed(bonus)})`))}\nA bonus improves armour class, or both attack and damage. A -1 passes for +1, and after its first real fight cannot be put down until the curse is removed.`,
    ],
    [
      'Spell scrolls',
      'Each spell is of level 1d3, and reversed half the time if it can be. Only its own class can cast it, once, and a wizard needs read magic first.',
    ],
    [
      'Charges',
      'A staff is found with 1d20+5 charges, and a wand with 1d100, but at least 20. A hand can wear one magic ring.',
    ],
  ];
  return [
    ...NOTES.map(([title, text]) => ({ section: 'Equipment', title, text })),
    ...shelfArticles(SHELVES, money, describe),
    ...treasure.map(([title, text]) => ({ section: 'Treasure', title, text })),
    ...magicArticles(),
  ];
}
