import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { importText } from '@shared/import/monsters';
import type { ImportResult } from '@shared/import/monsters/result';
import { amountSchema } from '@shared/model/content/amount';
import { areaSchema, effectSchema, powerSchema, traitsSchema } from '@shared/model/content/effect';
import { featureSchema } from '@shared/model/content/feature';
import { rangeSchema, spanSchema } from '@shared/model/content/measures';
import { packSchema } from '@shared/model/content/pack';
import { withGuesses } from '@shared/packs/guess/monster';

const guessed = (pack) => ({ ...pack, monsters: pack.monsters.map(withGuesses) });
const fenPack = readFileSync('tests/fixtures/import/fen-pack.json', 'utf8');
const newt = { id: 'newt', name: 'Newt', hitDice: { count: 1 } };

function importPack(monsters: unknown[], cover = {}): ImportResult {
  return importText(JSON.stringify({ format: 'lanthorn-pack', version: 1, monsters, ...cover }), 'File name');
}

test('a valid pack comes back unchanged, but for the guesses that the rules need', () => {
  expect(importText(fenPack, 'Other')).toEqual({
    format: 'Lanthorn pack',
    pack: guessed(JSON.parse(fenPack)),
    accounts: Array(2).fill({ where: '', read: {}, unread: [], problems: [] }),
    problems: [],
    guesses: [],
    choices: [],
  });
});

test('comments, trailing commas and a Markdown fence do no harm', () => {
  const loose = `\`\`\`json\n// Ours\n${fenPack.replace('"xp": 75', '"xp": 75, /* low */')}\n\`\`\`\n`;
  expect(importText(loose, 'Other').pack).toEqual(guessed(JSON.parse(fenPack)));
});

test('a pack without a name takes that of its file', () => {
  expect(importPack([newt], { $schema: 'lanthorn-pack.schema.json' })).toMatchObject({
    pack: { name: 'File name' },
    problems: [],
  });
});

test('broken JSON is refused by line and column', () => {
  expect(() => importText('{\n  "version": 1\n  "name": "x"\n}', 'Test')).toThrow(
    /line 3, column 3: a comma is missing/,
  );
});

test('a bad entry is named with its field and cause, and the good ones come in', () => {
  const { pack, problems } = importPack([
    newt,
    { ...newt, name: 'Eft', routines: [[{ name: 'bite', damage: 'lots' }]] },
    7,
  ]);
  expect(pack.monsters).toHaveLength(1);
  expect(problems).toEqual([
    { where: 'monster 2 (Eft)', message: expect.stringContaining('routines[0][0].damage: Cannot roll "lots"') },
    { where: 'monster 3', message: expect.stringContaining('must be an object') },
  ]);
});

test('a misspelt key is reported at any depth, with the likely one', () => {
  const { problems } = importPack([{ ...newt, armerClass: {}, hitDice: { count: 1, bonsu: 2 } }], { credits: 'Us' });
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/"credits".*Did you mean "credit"/),
    expect.stringMatching(/"armerClass".*Did you mean "armorClass"/),
    expect.stringMatching(/"hitDice.bonsu".*Did you mean "bonus"/),
  ]);
});

test('missing, repeated and malformed ids become unique, and no stated id is displaced', () => {
  const { pack, problems } = importPack([{ ...newt, id: undefined }, newt, newt, { ...newt, id: 'Big Newt' }]);
  expect(pack.monsters.map(({ id }) => id)).toEqual(['newt-2', 'newt', 'newt-3', 'newt-4']);
  expect(problems.map(({ where }) => where)).toEqual(['monster 3 (Newt)', 'monster 4 (Newt)']);
});

test('a pack from a newer version is refused', () => {
  expect(() => importPack([newt], { version: 3 })).toThrow(/Update Lanthorn/);
});

test('a pack with nothing usable is refused, with the cause', () => {
  expect(() => importPack([])).toThrow(/list is empty/);
  expect(() => importPack([{ name: 'Eft' }])).toThrow(/monster 1 \(Eft\).*hitDice is missing/);
  expect(() => importText('[1, {"a": 2}]', 'Test')).toThrow(/No monsters were found/);
});

test('over 50,000 monsters or 64 levels of nesting are refused', () => {
  expect(() => importPack(new Array(50_001).fill(0))).toThrow(/over 50,000/);
  expect(() => importText('['.repeat(100_000), 'Test')).toThrow(/over 64 levels deep at line 1, column 65/);
});

test("the manual's example is a pack without problems", () => {
  const example = /```json\n([^`]*)```/.exec(readFileSync('docs/importing.md', 'utf8'))?.[1] ?? '';
  expect(importText(example, 'Test').problems).toEqual([]);
});

/** The parts that many entries have are written once, under a name. */
const SHARED_PARTS = {
  amount: amountSchema,
  area: areaSchema,
  effect: effectSchema,
  feature: featureSchema,
  power: powerSchema,
  range: rangeSchema,
  time: spanSchema,
  traits: traitsSchema,
};

test('the published schema is the one that packs are checked against', async () => {
  for (const [id, part] of Object.entries(SHARED_PARTS)) z.globalRegistry.add(part, { ...part.meta(), id });
  const schema = z.toJSONSchema(packSchema, { io: 'input' });
  // Import fills in a pack's name and its entries' ids.
  schema.required = schema.required.filter((key) => key !== 'name');
  for (const { items } of Object.values(schema.properties))
    if (items) items.required = items.required.filter((key) => key !== 'id');
  const path = 'assets/schema/lanthorn-pack.schema.json';
  const formatted = await format(JSON.stringify(schema), { ...(await resolveConfig(path)), filepath: path });
  await expect(formatted).toMatchFileSnapshot(resolve(path));
});
