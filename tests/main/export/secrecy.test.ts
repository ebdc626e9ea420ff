import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { mindRulesOf } from '@shared/engine/items/minds';
import { covers } from '@shared/geometry/region';
import { readWatabou } from '@shared/import/maps/watabou';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesOf } from '@shared/rules/registry';
import { characterSheetsFor } from '../../../main/export/character-sheets';
import { handoutFor } from '../../../main/export/handout';
import { mapSheetFor } from '../../../main/export/map-sheet';
import { Dungeon } from '../../support/dungeon';
import { square } from '../../support/maps';
import { secrets, stage } from '../../support/secrets';
import { Table } from '../../support/table';
import fc from 'fast-check';
import Characters from '../../../renderer/print/documents/Characters';
import Handout from '../../../renderer/print/documents/Handout';
import MapDocument from '../../../renderer/print/documents/Map';

// A map's pixels need a canvas, so tests/e2e/secrecy.spec.ts compares those.

const COPIES = ['players', 'explored', 'tiles'] as const;
const page = (Document, sheet) => sheet.title + renderToStaticMarkup(createElement(Document, { sheet }));

async function printedWith(rulesetId, secret) {
  const dungeon = new Dungeon(rulesetId);
  // With a plain wall, the east room is not behind a secret door, and a whole copy rightly shows it.
  await stage(dungeon, { ...secret, door: secret.door.replace('wall', 'secret') });
  const { campaign, map } = dungeon;
  const maps = COPIES.map((copy) => mapSheetFor(campaign, map, copy));
  return [
    page(Handout, handoutFor(campaign, true)),
    page(Characters, characterSheetsFor(campaign, Object.keys(campaign.characters))),
    ...maps.map((sheet) => page(MapDocument, sheet)),
    ...maps.map(({ print }) => JSON.stringify({ ...print, features: print.features.filter(({ hidden }) => !hidden) })),
  ];
}

test.each(RULESET_IDS)('whatever the secrets are, all that is printed for the players is the same: %s', async (id) => {
  await fc.assert(
    fc.asyncProperty(secrets, secrets, async (first, second) => {
      const printed = await printedWith(id, first);
      expect(printed).toEqual(await printedWith(id, second));
      expect(printed.join()).toMatch(/The cellar.*Damp\..*Black knife.*Owes Pell a drink/s);
    }),
    { numRuns: 8 },
  );
});

test.each(['basic', 'first-edition'] as const)(
  'a sword’s mind is on no sheet until the players know it: %s',
  (game) => {
    const table = new Table(game, ['Bryn, fighter 9, 900 hp']);
    const { id } = table.who('Bryn');
    table.run({ type: 'gear/add', id, name: 'sword +1' });
    const which = { id, itemId: table.who('Bryn').gear.at(-1).id };
    table.run({ type: 'gear/wear', ...which, worn: true });
    const sheet = () => page(Characters, characterSheetsFor(table.campaign, [id]));
    const plain = sheet();
    table.run({ type: 'mind/roll', ...which });
    const gifts = Object.values(mindRulesOf(rulesOf(table.campaign).house.content).powers).flat();
    for (const { name } of gifts.filter(({ name }) => name)) {
      table.run({ type: 'mind/edit', ...which, changes: { gifts: [] } });
      table.run({ type: 'mind/add-power', ...which, name });
      expect(sheet()).toBe(plain);
    }
    table.run({ type: 'mind/edit', ...which, changes: { ego: 99 } });
    table.run({ type: 'mind/check', ...which });
    expect(sheet()).toBe(plain);
    table.run({ type: 'mind/edit', ...which, changes: { known: true } });
    expect(sheet()).toMatch(/sentient: .*ego 99/);
  },
);

/** Three rooms in a row, with doors of Watabou's types between them, and the way in at the west or east end. */
function tomb(types: number[], entrance: 0 | 12 | null) {
  const table = new Table('basic', ['Bryn, fighter 1, 8 hp']);
  const doors = [...types.map((type, index) => ({ x: 4 + 4 * index, type })), { x: entrance, type: 3 }]
    .filter(({ x }) => x !== null)
    .map((door) => ({ ...door, y: 1, w: 1, h: 1, dir: { x: 1, y: 0 } }));
  const rects = [{ x: 0, y: 1, w: 13, h: 1 }, ...[1, 5, 9].map((x) => ({ x, y: 0, w: 3, h: 3 }))];
  table.run({ type: 'map/import', draft: readWatabou({ rects, doors }, 'Tomb').draft, picture: null });
  const [id] = Object.keys(table.campaign.maps);
  const shown = (copy = 'players') => {
    const { rock } = mapSheetFor(table.campaign, table.campaign.maps[id], copy).print;
    return [3, 7, 11].map((column) => !rock || !covers(rock.region, rock.cell, square(column, 2)));
  };
  return { table, id, shown };
}
const [DOOR, SECRET] = [1, 6];

test('a whole copy shows what can be reached from the way in without a secret door', () => {
  expect(tomb([DOOR, SECRET], 0).shown()).toEqual([true, true, false]);
  expect(tomb([SECRET, DOOR], 0).shown('tiles')).toEqual([true, false, false]);
  expect(tomb([SECRET, SECRET], 12).shown()).toEqual([false, false, true]);
  expect(tomb([SECRET, DOOR], null).shown()).toEqual([false, true, true]);
});

test('where the party has been counts for more than the way in, and a found door opens the way', () => {
  const { table, id, shown } = tomb([SECRET, SECRET], 0);
  table.run({ type: 'map/place-party', id, at: square(7, 2) });
  expect(shown()).toEqual([false, true, false]);
  const [featureId, door] = Object.entries(table.campaign.maps[id].features)[1];
  table.run({ type: 'map/set-feature', id, featureId, feature: { ...door, hidden: false } });
  expect(shown()).toEqual([false, true, true]);
});

test('with the fog off, the explored copy still leaves out a secret room', () => {
  const { table, id, shown } = tomb([DOOR, SECRET], 0);
  table.run({ type: 'map/edit', id, changes: { fog: 'off' } });
  expect(shown('explored')).toEqual([true, true, false]);
});
