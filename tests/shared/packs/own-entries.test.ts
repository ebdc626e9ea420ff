import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { withFormerName } from '@shared/packs/former-name';
import { entriesLeftOut } from '@shared/rules/registry';
import { tableWith } from '../party/with-pack';

function read(lists: object) {
  const { pack } = importText(JSON.stringify({ format: 'lanthorn-pack', version: 2, ...lists }), 'File');
  return Object.fromEntries(Object.keys(lists).map((kind) => [kind, pack[kind]]));
}

test('a hoard still rolls after it, its spell and its item are renamed', () => {
  const pack = read({
    spells: [{ name: 'Rigor', list: 'cleric', level: 1 }],
    items: [{ name: 'Jet skull, carved', price: 50 }],
    treasure: [{ name: 'Barrow hoard', lines: [{ of: 'scroll of rigor' }, { of: 'Jet skull, carved' }] }],
  });
  for (const [kind, [entry]] of Object.entries(pack))
    pack[kind] = [withFormerName(kind, { ...entry, name: `New ${kind}` }, entry.name)];
  expect(entriesLeftOut('basic', pack)).toEqual([]);

  const table = tableWith('basic', pack);
  table.run({ type: 'treasure/roll', types: 'Barrow hoard' });
  const [{ gear }] = Object.values(table.campaign.hoards);
  expect(gear).toMatchObject([{ powers: [{ spellId: 'cleric/rigor' }] }, { name: 'New items' }]);
});

test('a new item’s name gives it the tag of a wand, and an exported item’s does not', () => {
  const powers = [{ effects: [{ damage: '1d6', save: 'half' }] }];
  const { items } = read({
    items: [
      { name: 'Wand of splinters', tags: ['magic'], powers },
      { name: 'Fishing rod' },
      { id: 'wand-of-ash', name: 'Wand of ash', powers },
    ],
  });
  expect(items.map(({ tags }) => tags)).toEqual([['magic', 'wand'], undefined, undefined]);
});

const GNOLL = {
  name: 'Gnoll',
  movement: 80,
  classes: { fighter: 8 },
  features: [{ name: 'Fury', traits: { modifiers: [{ on: 'attack', value: 1 }] } }],
};

test.each(['basic', 'first-quest'])('in %s, the sheet shows what a race adds to hit', (game) => {
  const table = tableWith(game, read({ races: [GNOLL] }));
  table.run({ type: 'party/add', text: 'Gnash, gnoll fighter 2, 14 hp, STR 10, sword' });
  expect(table.rules.sheet.figures(table.who('Gnash'))).toContainEqual({ label: 'Extra to hit', value: '+1' });
});

test('in Basic, the warning about a load gives the race’s own move', () => {
  const table = tableWith('basic', read({ races: [GNOLL] }));
  table.run({ type: 'party/add', text: 'Gnash, gnoll fighter 2, 14 hp, 1210 gp' });
  const gnash = table.who('Gnash');
  expect(table.rules.movement.feetPerRound(gnash)).toBe(60);
  expect(table.rules.items.warnings(gnash)).toEqual([expect.stringContaining('60 ft')]);
});
