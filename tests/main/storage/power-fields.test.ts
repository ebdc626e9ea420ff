import { expect, test } from 'vitest';
import { powerFields } from '../../../main/storage/migrations/power-fields';

const trap = { name: 'Fire trap', isSpell: true, range: 'Touch', sustainedBy: 'keeping a fire trap' };
const older = {
  ownRules: { rules: [{ kind: 'spell', power: { range: '30 ft', duration: 'Until dawn', casting: '3 segments' } }] },
  characters: { 1: { gear: [{ powers: [trap] }] } },
  fights: { 2: { foes: { 3: { monster: { powers: [{ name: 'Icy breath', tags: ['cold'] }] } } } } },
};

test('words become numbers, and names become fields, in own rules, gear and monsters', () => {
  const { ownRules, characters, fights } = powerFields.campaign(older);
  expect(ownRules.rules[0].power).toEqual({
    range: { feet: 30 },
    duration: { text: 'Until dawn' },
    casting: { segments: 3 },
  });
  expect(characters[1].gear[0].powers).toEqual([
    { ...trap, range: { kind: 'touch' }, spellId: 'fire-trap', tags: ['fire trap'], trap: true },
  ]);
  expect(fights[2].foes[3].monster.powers[0].isBreath).toBe(true);
});

test('a second run changes nothing', () => {
  const migrated = powerFields.campaign(older);
  expect(powerFields.campaign(migrated)).toEqual(migrated);
});

test('an undo patch to one field is migrated too', () => {
  const patch = { op: 'replace', path: ['ownRules', 'rules', 0, 'power', 'duration'], value: '2 turns' };
  expect(powerFields.patches([patch])).toEqual([{ ...patch, value: { turns: 2 } }]);
});
