import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { adventureSchema } from '@shared/model/content/solo-adventure';
import { rulesetOf } from '@shared/rules/registry';
import { faultsOf } from '@shared/solo/faults';
import { readAdventure, writeAdventure } from '@shared/solo/file';
import { readAdventureFile } from '../../../main/library/adventure-file';
import { scratchFolder } from '../../support/scratch';
import { adventureOf, go, Player } from './player';

const bundled = adventureSchema.parse(rulesetOf('basic').solo.adventure);

test('the bundled adventure has no faults', () => {
  expect(faultsOf(bundled, rulesetOf('basic'))).toEqual([]);
});

test('the editor finds dead links, unreachable entries, dead ends and loops with no way out', () => {
  const adventure = adventureOf(
    [
      { choices: [go('A2'), go('A3'), go('A4'), go('B7')] },
      { ending: true, choices: [go('A5')] },
      { choices: [] },
      { choices: [go('A4')], monster: { monsterId: 'snark' } },
      {},
    ],
    { wanderers: [] },
  );
  expect(
    faultsOf(adventureSchema.parse(adventure), rulesetOf('basic')).map(
      ({ entryId, text }) => `${entryId ?? '-'} ${text}`,
    ),
  ).toEqual([
    'A1 Dead link: there is no entry B7.',
    'A3 Dead end: it has no choices, and is not an ending.',
    'A4 No way leads from here to an ending.',
    'A5 Unreachable: no way leads here from A1.',
    'A4 There is no monster “snark”.',
    '- The keep rolls 1 to 4, but the wandering table has 0 rows.',
  ]);
});

test.each([
  ['iron key', '', '', 1],
  ['iron key', '', 'iron key', 1],
  ['iron key', '2d6 gp, old iron key', '', 0],
  ['iron key', 'iron, key', '', 1],
  ['crowbar', '', '', 0],
  ['Knock', '', '', 0],
])(
  'a door that needs “%s”, with “%s” up a side passage and “%s” beyond it, has %i faults',
  (needs, aside, beyond, count) => {
    const adventure = adventureOf([
      { choices: [{ ...go('A3'), needs }, go('A2')] },
      { finds: [{ text: '', things: aside }], choices: [go('A1')] },
      { finds: [{ text: '', things: beyond }], choices: [go('A4')] },
      { ending: true },
    ]);
    const faults = faultsOf(adventureSchema.parse(adventure), rulesetOf('basic')).filter(({ entryId }) => entryId);
    expect(faults).toEqual(Array(count).fill({ entryId: 'A1', text: expect.stringContaining(`needs “${needs}”`) }));
  },
);

test('links, the journal and the character follow an entry to its new number, which must be free', () => {
  const player = new Player(adventureOf([{}, {}]));
  player.run({ type: 'solo/note', entryId: 'A1', note: 'Home' });
  expect(() => player.run({ type: 'solo/edit-entry', id: 'A1', changes: { id: 'a2' } })).toThrow('already an entry A2');
  player.run({ type: 'solo/edit-entry', id: 'A1', changes: { id: 'c1' } });
  const { adventure, margins, run } = player.book;
  expect([adventure.start, adventure.entries[1].choices[0].to, run.entryId, margins.C1.note]).toEqual([
    'C1',
    'C1',
    'C1',
    'Home',
  ]);
});

test('a change to one part of an adventure leaves the rest', () => {
  const player = new Player(null, null);
  player.run({ type: 'solo/edit', changes: { title: 'Other' } });
  player.run({ type: 'solo/edit-entry', id: 'S3', changes: { title: bundled.entries[2].title } });
  expect(player.book.adventure).toEqual({ ...bundled, title: 'Other' });
});

describe('as a file', () => {
  const text = writeAdventure(bundled);
  const saved = (bytes: string | Buffer) => {
    const path = join(scratchFolder(), 'clock.json');
    writeFileSync(path, bytes);
    return readAdventureFile(path);
  };

  test('comes back whole, however it was saved', async () => {
    for (const bytes of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`, Buffer.from(`\ufeff${text}`, 'utf16le')])
      expect(await saved(bytes)).toEqual(bundled);
  });

  test.each([
    ['"to": "S7"', '"to": "the hold"', 'At entry S4, choice 1, to: An entry is named by a letter and a number'],
    ['"id": "S2"', '"id": "S1"', 'At entry S1, id: There is already an entry S1.'],
    ['"damage": "1d4"', '"damage": "lots"', 'At entry T7, hazard, damage:'],
    ['"cures": true', '"cure": true', 'At entry U5: Unrecognized key: "cure".'],
    ['"start": "S1",', '', 'At start: This is missing.'],
    ['"start": "S1",', '"start": "S1"', 'broken at line 7, column 3: a comma is missing'],
    ['"version": 1', '"version": 2', 'needs a newer Lanthorn'],
    ['"version": 1', '"version": "2"', 'needs a newer Lanthorn'],
    ['lanthorn-solo-adventure', 'lanthorn-pack', 'not a solo adventure'],
  ])('%s as %s is refused with its place and cause', (good, bad, message) => {
    expect(() => readAdventure(text.replace(good, bad))).toThrow(message);
  });

  test('an empty one is refused by name', async () => {
    await expect(saved('')).rejects.toThrow('clock.json was not imported. It is empty.');
  });
});
