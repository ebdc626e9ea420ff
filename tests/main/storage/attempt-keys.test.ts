import { expect, test } from 'vitest';
import { attemptKeys } from '../../../main/storage/migrations/attempt-keys';

const record = { times: 1, until: 3600 };
const characters = { 4: { name: 'Osk' }, 5: { name: 'Wick' } };
const used = { 'Turning by Osk': record, 'Backstab by Wick': record, Breath: record };

test('a foe still remembers who has tried to turn or backstab it', () => {
  const migrated = attemptKeys.campaign({ characters, fights: { 1: { foes: { 2: { used } } } } });
  expect(migrated.fights[1].foes[2].used).toEqual({ 'Turning by 4': record, 'Backstab by 5': record, Breath: record });
  expect(attemptKeys.campaign(migrated)).toEqual(migrated);
});

test('an attempt is undone and redone under its new key', () => {
  const path = ['fights', '1', 'foes', '2', 'used'];
  const patches = [
    { op: 'add', path, value: { 'Turning by Osk': record } },
    { op: 'remove', path: [...path, 'Backstab by Wick'] },
  ];
  expect(attemptKeys.patches(patches, { characters })).toEqual([
    { op: 'add', path, value: { 'Turning by 4': record } },
    { op: 'remove', path: [...path, 'Backstab by 5'] },
  ]);
});
