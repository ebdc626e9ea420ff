import { expect, test } from 'vitest';
import { csvLines } from '@shared/export/csv';
import { oneLine } from '@shared/export/one-line';
import { packFilePieces } from '@shared/export/pack-file';
import { importText } from '@shared/import/monsters';
import { descendingArmorClass } from '@shared/model/content/armor-class';
import { type Monster, monsterSchema } from '@shared/model/content/monster';
import { newPack } from '@shared/model/content/pack';
import { withGuesses } from '@shared/packs/guess/monster';
import { HIT_PRESETS, POWER_PRESETS } from '@shared/packs/presets';
import { bundledPack } from '../../../main/library/packs';
import fc from 'fast-check';
import Papa from 'papaparse';

const hag = withGuesses(
  monsterSchema.parse({
    id: 'hag',
    name: 'Mire Hag',
    armorClass: { ascending: 14, base: 19 },
    hitDice: { count: 3, bonus: 1, stars: 1 },
    attackBonus: 3,
    routines: [[...Array(2).fill({ name: 'claw', damage: '1d4' }), { name: 'bite', damage: '1d6', effect: 'poison' }]],
    morale: { score: 11, scale: '2d10' },
    xp: 175,
  }),
);

test('a pack round-trips unchanged, short or long, with pictures and every preset power', () => {
  const armed = withGuesses({
    ...hag,
    picture: 'data:image/png;base64,AAAA',
    notes: '  “Odd”\u00a0text\r\n```\t',
    routines: Object.values(HIT_PRESETS).map((effect) => [{ name: 'touch', onHit: [effect] }]),
    powers: Object.values(POWER_PRESETS),
  });
  const many = Array.from({ length: 1001 }, (_, at) => ({ ...hag, id: `hag-${at}` }));
  for (const pack of [bundledPack(), newPack('One', [armed]), { ...newPack('Many', many), credit: 'Ann' }]) {
    const read = importText([...packFilePieces(pack)].join(''), 'other name');
    expect([read.pack, read.problems]).toEqual([pack, []]);
  }
});

test('a one-line block states both directions of armour class, and the scale of morale', () => {
  expect(oneLine({ ...hag, specialAttacks: 'Drowns\nits prey.' })).toBe(
    'Mire Hag: AC 5 [14]; HD 3+1*; Att 2 × claw (1d4), 1 × bite (1d6 + poison); AB +3; ML 11 on 2d10; XP 175; SA Drowns its prey.',
  );
});

test('powers that its words do not mention are put into words', () => {
  const line = oneLine({
    ...hag,
    specialDefenses: 'Immune to sleep.',
    traits: { immune: ['sleep'], halves: ['cold'] },
  });
  expect(line).toMatch(/; SD Immune to sleep\. Half damage from cold\.$/);
});

test('the numbers of a CSV or one-line export read back as they were', () => {
  const monsters = [...bundledPack().monsters, { ...hag, armorClass: { ascending: 22 } }];
  const numbers = (monster: Monster) => {
    const { hitDice, save, xp, routines } = monster;
    const blows = routines.map((routine) => routine.map(({ damage }) => damage));
    return [descendingArmorClass(monster), hitDice, save, xp, blows];
  };
  for (const text of [[...csvLines(monsters)].join(''), monsters.map(oneLine).join('\n')])
    expect(importText(text, 'back').pack.monsters.map(numbers)).toEqual(monsters.map(numbers));
});

test('no CSV cell can run as a formula, whichever separator the spreadsheet splits at', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@ \t\r\n",;a1＝'), maxLength: 8 });
  fc.assert(
    fc.property(text, text, (name, notes) => {
      const csv = [...csvLines([{ ...hag, name, notes }])].join('');
      expect(Papa.parse(csv.trim(), { delimiter: ',', newline: '\r\n' }).data).toHaveLength(2);
      for (const delimiter of [',', ';', '\t']) {
        const cells = Papa.parse<string[]>(csv, { delimiter, newline: '\r\n' }).data.flat();
        expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
      }
    }),
    { numRuns: 500 },
  );
});
