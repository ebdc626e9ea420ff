import { expect, test } from 'vitest';
import { headlineOf } from '@shared/model/campaign/log';
import { headingOf, joinActions, totalsOf } from '@shared/model/campaign/log-entries';
import { detailsOf, shortNames, withFacesOnce } from '../../renderer/features/log/entry-words';

const blow = (who: string, what: string, harm?: number) => ({
  kind: 'attack',
  success: harm !== undefined,
  did: harm === undefined ? 'misses' : 'hits',
  at: 0,
  ...{ who, what, harm },
});

test('a line gives the damage that killed, and says in words when there was none', () => {
  expect(headlineOf(blow('Orc', 'Pip', 0))).toBe('Orc hits Pip, but does no harm');
  expect(headlineOf({ ...blow('Pip', 'Orc', 7), did: 'slays' })).toBe('Pip slays Orc with 7 damage');
  expect(headlineOf({ kind: 'death', who: 'Orc', did: 'is slain', harm: 31 })).toBe('Orc is slain by 31 damage');
  expect(totalsOf([blow('Orc', 'Pip', 0), blow('Orc', 'Pip')]).map(detailsOf)).toEqual(['1 of 2 hit, unhurt']);
});

test('an entry holds the blows of one side', () => {
  const lines = [...Array(4).fill('Orc'), ...Array(4).fill('Pip')].map((who) => blow(who, 'somebody', 1));
  joinActions(lines, new Map(Object.entries({ Orc: 'monsters', Pip: 'party' })));
  expect(lines.flatMap(({ follows }, at) => (follows ? [] : at))).toEqual([0, 4]);
});

test('saves that were put off are filed under their own cause', () => {
  const save = { kind: 'save', did: 'saves', at: 0, source: 'Medusa’s gaze' };
  const lines = [
    ...Array.from('abcd', () => blow('Hydra', 'Ann', 1)),
    ...Array.from('abcd', (who) => ({ ...save, who })),
  ];
  joinActions(lines, new Map());
  expect(lines.flatMap(({ follows }, at) => (follows ? [] : at))).toEqual([0, 4]);
  expect(headingOf(lines.slice(4)).who).toBe('Medusa’s gaze');
});

test('runs of numbers and repeated dice are shortened', () => {
  expect(shortNames(['Orc 3', 'Orc 1', 'Ann', 'Orc 2', 'Orc 5', 'Orc 6'])).toBe('Orc 1–3, 5, 6, Ann');
  const why = 'fire ball 3d6 (1, 2, 3) = 6';
  expect(withFacesOnce([{ why }, { why }])).toEqual([{ why }, { why: 'fire ball 3d6 = 6' }]);
});
