import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { importText } from '@shared/import/monsters';
import { packSchema } from '@shared/model/content/pack';
import fc from 'fast-check';

const scrap = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom(...'\n \t ( ) [ ] { } " , / | * - + : 0 999999 d 1d6 x ½ or to HD: AC'.split(' '), ' ', ' or '),
);

function importsSoundlyOrRefuses(text: string): void {
  try {
    const { pack } = importText(text, 'Test');
    expect(packSchema.parse(pack)).toEqual(pack);
    expect(new Set(pack.monsters.map(({ id }) => id)).size).toBe(pack.monsters.length);
    expect(importText(JSON.stringify(pack), 'Other')).toMatchObject({ pack, problems: [] });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

const SAMPLES = ['many-books.txt', 'fen-pack.json', 'fen.csv', 'fen.md', 'fen.yaml', 'fen.db'];

test.each(SAMPLES)('a damaged %s gives a valid pack or an input error', (file) => {
  const text = readFileSync(`tests/fixtures/import/${file}`, 'utf8');
  const cuts = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), scrap), { maxLength: 30 });
  fc.assert(
    fc.property(cuts, (edits) => {
      importsSoundlyOrRefuses(
        edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text),
      );
    }),
    { numRuns: 60 },
  );
});

test('nonsense in any field gives a valid pack or an input error', () => {
  const value = fc.array(fc.oneof(scrap, fc.nat(20).map(String)), { maxLength: 8 }).map((parts) => parts.join(''));
  const labels = ['AC', 'Attacks', 'Damage', 'THAC0', 'Morale', 'XP', 'Save', 'HP', 'HD'];
  fc.assert(
    fc.property(fc.array(value, { minLength: 8, maxLength: 9 }), (values) => {
      importsSoundlyOrRefuses(`Newt\n${labels.map((label, i) => `${label}: ${values[i] ?? '2'}`).join('\n')}`);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ' ',
  '\n',
  '(',
  '*',
  '1',
  '1,',
  'a ',
  '|',
  '- ',
  'AC: ',
  'Size: M\n',
  'Move\nx\n',
  '/* ',
  'x AC 1 HD 1 ',
  '🜏 HD ',
  '<b>',
])('a long run of %j does not hang the reader', (unit) => {
  const run = unit.repeat(50_000 / unit.length);
  for (const text of [run, `${run}x\nAC: 5\nHD: 2`, `Newt\nAC: 5\nHD: 2\nDamage: ${run}x`])
    importsSoundlyOrRefuses(text);
});
