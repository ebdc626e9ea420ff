import { expect, test } from 'vitest';
import { callingName, initialOf } from '@shared/engine/parsing/person-names';

function lettersOf(names: string[]): string[] {
  const characters = Object.fromEntries(names.map((name, id) => [id, { name }]));
  return names.map((name, id) => initialOf({ id: String(id), name }, characters));
}

test('a token’s letter begins the first name, and no two are alike', () => {
  expect(lettersOf(['Malvolio the Grey', 'Pim Underbough', 'Sister Ysolde'])).toEqual(['M', 'P', 'Y']);
  expect(lettersOf(['Aldric', 'Mother Agnes'])).toEqual(['Al', 'Ag']);
  expect(lettersOf(['Fighter 1', 'Fighter 2', 'Bo', 'Bo'])).toEqual(['F1', 'F2', 'B1', 'B2']);
});

test('a first name is enough unless it is shared', () => {
  const names = ['Odo the Fat', 'Odo the Thin', 'Sister Ysolde'];
  expect(names.map((name) => callingName(name, names))).toEqual(['Odo the Fat', 'Odo the Thin', 'Ysolde']);
});
