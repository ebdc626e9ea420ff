import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { spanIn } from '@shared/import/monsters/powers/phrases';

const imported = (rest: string) => importText(`Newt\nAC: 5\nHD: 2\n${rest}`, 'Test');
const newt = (rest: string) => imported(`Attacks: bite (1d4)\n${rest}`).pack.monsters[0];

test.each([
  ['Special: immune to cold, double damage from fire', ['Double damage from fire']],
  ['Special: immune to cold but vulnerable to fire and acid', ['Vulnerable to fire and acid']],
  ['\nIcy: Immune to cold. Takes double damage from fire.', ['Takes double damage from fire']],
  ['\nIt is immune to cold and taunts.', ['Immune to taunts']],
  ['Special: immune to cold, half damage from fire', []],
])('%j is immune to cold alone, and the rest is marked', (words, marks) => {
  const { traits, notApplied = [] } = newt(words);
  expect([traits?.immune, notApplied]).toEqual([['cold'], marks]);
});

test.each([
  ['Special: breathes fire (3d6 damage and blinds for 1d4 rounds)', ['Breath: blinds for 1d4 rounds']],
  ['\nBreath: 3d6 cold damage, and victims are paralysed.', ['Breath: victims are paralysed']],
  ['Special: poison (save or take 2d6 damage and lose 1 Strength)', ['Bite: lose 1 strength']],
  ['\nGaze: Victims fall asleep and take 1d6 damage.', ['Gaze: take 1d6 damage']],
  ['Special: shriek (1/day, 2d6 damage and deafens)', ['Shriek: deafens']],
  ['Special: regenerates 2 hp/round while in water', ['Regenerates 2 hp/round while in water']],
  ['Special: breathes fire (3d6 damage, save vs paralysis for half)', []],
  ['Special: poison (save or die in 1d4 turns)', []],
  ['Special: paralysis for 2-8 turns', []],
])('what %j does beyond its power is marked', (words, marks) => {
  expect(newt(words).notApplied ?? []).toEqual(marks);
});

test('the odd attack of 3/2 is marked, and is a problem', () => {
  const { pack, problems } = imported('Attacks: 3/2\nDamage: 1d8');
  expect(pack.monsters[0]).toMatchObject({
    routines: [[{ damage: '1d8' }]],
    notApplied: ['Attack: 3 attacks in 2 rounds'],
  });
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('3 attacks in 2 rounds')]);
});

test.each([
  ['3 turns', undefined, { rounds: '30', roundSeconds: 60 }],
  ['5 minutes', undefined, { rounds: '5', roundSeconds: 60 }],
  ['2 hours', undefined, { rounds: '120', roundSeconds: 60 }],
  ['4 rounds', undefined, { rounds: '4' }],
  ['1 minute', '5e', { rounds: '10', roundSeconds: 6 }],
  ['1 hour', '5e', { rounds: '600', roundSeconds: 6 }],
  ['1 turn', '5e', { rounds: '1' }],
] as const)('%j keeps its length in any game (converted from %s)', (words, convertedFrom, span) => {
  expect(spanIn(`for ${words}`, { ...newt(''), convertedFrom })).toEqual(span);
});
