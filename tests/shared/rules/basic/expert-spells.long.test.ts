import { expect, test } from 'vitest';
import { optionsOf } from '@shared/engine/effects/use';
import { castAs } from '../../../support/casting';
import { bundled } from '../../../support/odds';
import { Table } from '../../../support/table';

const PARTY = ['Zed, magic-user 12, 30 hp', 'Ide, cleric 10, 40 hp', 'Ash, fighter 5, 40 hp, 1d8'];
const against = (id: string, ...hitPoints: number[]) =>
  new Table('basic', PARTY).against(bundled('basic', id), ...hitPoints);

test('every spell above the second level can be cast in each of its ways', () => {
  const start = against('ogre', 30, 30);
  const before = start.campaign;
  for (const spell of start.rules.spells.filter(({ spellLevel }) => spellLevel > 2))
    for (const option of optionsOf(spell).length > 0 ? optionsOf(spell) : [undefined]) {
      start.history.campaign = before;
      const lines = castAs(start, option, spell.classId === 'cleric' ? 'Ide' : 'Zed', spell.id, ['Ogre 1', 'Ash']);
      expect(JSON.stringify(lines), spell.id).not.toMatch(/undefined|NaN/);
      expect(lines[0], spell.id).toMatchObject({ kind: 'power', about: spell.id });
    }
});
