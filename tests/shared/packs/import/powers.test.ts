import { importText } from '@shared/packs/import';
import type { Monster } from '@shared/packs/monster';
import { expect, test } from 'vitest';

const newt = (rest: string): Monster => importText(`Newt\nAC: 5\nHD: 2\n${rest}`, 'Test').pack.monsters[0];

test.each([
  ['Attacks: bite (1d4 + poison)\n\nPoison: Save vs poison or die.', { save: 'negates', kills: true }],
  ['Attacks: bite (1d4 + poison)', { save: 'negates', condition: { name: 'poisoned' } }],
  ['Attacks: bite (1d4)\nSpecial: poison (save at +2 or take 2d6 damage)', { saveBonus: 2, damage: '2d6' }],
  [
    'Attacks: claw (1d3 + paralysis)\n\nParalysis: For 2d4 turns. Elves are spared.',
    { unless: ['elf'], condition: { rounds: '(2d4)x10' } },
  ],
  ['Attacks: touch (1d6)\nSpecial: drains two levels', { drainsLevels: 2 }],
])('%j takes effect on a hit', (text, effect) => {
  expect(newt(text).routines[0][0].onHit).toMatchObject([effect]);
});

test.each(['immune to poison', 'poison gas', 'paralysing gaze', 'save vs poison at +4'])('%j is no venom', (words) => {
  expect(newt(`Attacks: bite (1d4)\nSpecial: ${words}`).routines[0][0].onHit).toBeUndefined();
});

test.each([
  ['Special Defenses: immune to normal weapons', { hurtOnlyBy: ['magic'] }],
  ['Special Defenses: Hit only by silver or magical weapons', { hurtOnlyBy: ['silver', 'magic'] }],
  ['Special Defenses: +1 or better weapon to hit', { hurtOnlyBy: ['magic'] }],
  [
    'Special Defenses: immune to fire, cold and sleep; half damage from acid',
    { immune: ['fire', 'cold', 'sleep'], halves: ['acid'] },
  ],
  ['Type: Undead', { is: ['undead'], immune: ['sleep', 'charm', 'hold'] }],
  ['Magic Resistance: 25%', { magicResistance: 25 }],
  ['Special Defenses: immune to fire while wet', undefined],
])('%j gives its traits', (text, traits) => {
  expect(newt(text).traits).toEqual(traits);
});

test('a breath with dice is a power, and keeps its words', () => {
  const words = "breathes fire (30' cone for 3d6, 3/day)";
  expect(newt(`Special: ${words}`)).toMatchObject({
    specialAttacks: words,
    powers: [{ area: { shape: 'cone', feet: 30 }, perDay: 3, effects: [{ save: 'half', damage: '3d6' }] }],
  });
});
