import { expect, test } from 'vitest';
import { powersOf } from '@shared/engine/monsters/facts';
import { importText } from '@shared/import/monsters';
import type { Monster } from '@shared/model/content/monster';

const newt = (rest: string): Monster => importText(`Newt\nAC: 5\nHD: 2\n${rest}`, 'Test').pack.monsters[0];

test.each([
  ['Attacks: bite (1d4 + poison)\n\nPoison: Save vs poison or die.', { save: 'negates', kills: true }],
  ['Attacks: bite (1d4 + poison)', { save: 'negates', condition: { name: 'poisoned' } }],
  ['Attacks: bite (1d4)\nSpecial: poison (save at +2 or take 2d6 damage)', { saveBonus: 2, damage: '2d6' }],
  [
    'Attacks: claw (1d3 + paralysis)\n\nParalysis: For 2d4 turns. Elves are spared.',
    { unless: ['elf'], condition: { rounds: '(2d4)x10', roundSeconds: 60 } },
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
  ['Type: Undead', { immune: ['sleep', 'charm', 'hold'] }],
  ['Magic Resistance: 25%', { magicResistance: 25 }],
  ['Special Defenses: immune to fire while wet', undefined],
])('%j gives its traits', (text, traits) => {
  expect(newt(text).traits).toEqual(traits);
});

test('an ability that says so makes it undead', () => {
  expect(newt('Special: Undead').tags).toContain('undead');
});

test('a breath with dice is a power, and keeps its words', () => {
  const words = "breathes fire (30' cone for 3d6, 3/day)";
  expect(newt(`Special: ${words}`)).toMatchObject({
    specialAttacks: words,
    powers: [{ area: { shape: 'cone', feet: 30 }, perDay: 3, effects: [{ save: 'half', damage: '3d6' }] }],
  });
});

const monster = (name: string, rest: string): Monster =>
  importText(`${name}\nAC: 2\nHD: 10\n${rest}`, 'Test').pack.monsters[0];
const carriers = ({ routines }: Monster): string[] => routines.flat().flatMap(({ name, onHit }) => (onHit ? name : []));

test.each([
  [
    'Special: breath (cone of fire 90 feet long, damage equal to its current hit points, three times per day)',
    'current hit points',
  ],
  ["\nBreath weapon: A 90' cone of flame, usable 3/day. Damage equals its hit points.", 'full hit points'],
  [
    '\nThe dragon can breathe fire three times a day in a cone 90 ft long. The damage is equal to its remaining hit points.',
    'current hit points',
  ],
])('a red dragon breathes, given %j', (words, damageEquals) => {
  const dragon = monster('Red Dragon', `Attacks: 2 claws (1d8), 1 bite (4d8) or breath\n${words}`);
  expect(dragon.powers).toMatchObject([
    {
      perDay: 3,
      area: { shape: 'cone', feet: 90 },
      effects: [{ tags: ['fire', 'dodge'], save: 'half', damageEquals }],
    },
  ]);
  expect([dragon.routines.length, dragon.notApplied]).toEqual([1, []]);
  expect(powersOf(dragon)[0][1]).toContain(`damage equal to its ${damageEquals}`);
});

test('a dragon whose breath is only named is given the usual one, and that is a problem', () => {
  const { pack, problems } = importText('White Dragon: AC 3, HD 6, #AT 3, D 1-4/1-4/2-16, SA breath weapon', 'Test');
  expect(pack.monsters[0].powers).toMatchObject([{ name: 'Breath (cold)', perDay: 3 }]);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('its breath is taken to equal')]);
});

test.each([
  ['breathes fire (2 hp damage per hit die)', { effects: [{ damage: '20' }] }],
  ['breathes frost for 2d6, every 3 rounds', { recharge: 3, effects: [{ damage: '2d6', tags: ['cold', 'dodge'] }] }],
  ['breath turns victims to stone, twice a day', { effects: [{ condition: { name: 'petrified' } }] }],
  ['petrifying gaze', { free: true, effects: [{ save: 'negates', condition: { name: 'petrified' } }] }],
  ['shriek (1/day, save or die)', { name: 'Shriek', perDay: 1, targets: 'many', effects: [{ kills: true }] }],
  ['acid spray (2/day, 3d8 damage, save for half)', { perDay: 2, effects: [{ damage: '3d8', save: 'half' }] }],
])('%j is a power', (words, power) => {
  expect(monster('Newt', `Special: ${words}`).powers).toMatchObject([power]);
});

test.each([
  [
    'Special: at will: invisibility, fly; sleep 2/day',
    { level: 2, atWill: ['invisibility', 'fly'], once: ['sleep', 'sleep'] },
  ],
  ['\nIt can cast charm person and web at will.', { atWill: ['charm person', 'web'], once: [] }],
  ['\nSpells: sleep (x2), web. Casts as a 5th level magic-user.', { level: 5, once: ['sleep', 'sleep', 'web'] }],
])('%j gives its spells', (words, spells) => {
  expect(newt(words).spells).toMatchObject(spells);
});

test.each([
  ['Special: regenerates 3 hp/round', { points: 3 }],
  [
    '\nThe newt regenerates 2 hit points a round, starting three rounds after it is hurt. It cannot regenerate fire or acid damage.',
    { points: 2, afterRounds: 3, unless: ['fire', 'acid'] },
  ],
])('%j gives its regeneration', (words, regenerates) => {
  expect(newt(words).traits).toEqual({ regenerates });
});

test.each([
  ['2 claws (1d4), 1 sting (1d6)\nSpecial: poison sting', ['sting']],
  ['1 bite (2d8), 1 sting (1d6)\n\nIts sting is venomous, and the victim must save vs. poison or die.', ['sting']],
  ['2 claws (1d4), 1 bite (1d6)\n\nAnyone hit by its claws must save vs. paralysis or be paralysed.', ['claw', 'claw']],
  ['1 bite (1d6)\nSpecial: poison sting', []],
  ['1 bite (1d6)\n\nPetrification: Whoever looks at it is turned to stone.', []],
  ['1 bite (1d6)\n\nThe queen has a poisonous bite (save or die).', []],
])('in %j the right attacks carry it', (words, names) => {
  expect(carriers(newt(`Attacks: ${words}`))).toEqual(names);
});

test.each([
  'Elves are immune to its paralysis.',
  'It is immune to normal fire.',
  'Water breathing: It can charm fish, save vs spells.',
])('%j gives it nothing', (words) => {
  const { traits, powers } = newt(`Attacks: bite (1d4)\n\n${words}`);
  expect([traits, powers]).toEqual([undefined, undefined]);
});

test('what is not understood is named as not applied, and its dice are a problem', () => {
  const text =
    'Newt\nAC: 5\nHD: 2\nDamage: 1d4\nSpecial: camouflage; immune to cold and taunts\n\nGulp: Digests for 2d6 a round.';
  const { pack, problems } = importText(text, 'Test');
  expect(pack.monsters[0].notApplied).toEqual(['Camouflage', 'Gulp', 'Immune to taunts']);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('not applied: Gulp')]);
});

test("only a name's main noun says what it is", () => {
  expect(['Frost Giant', 'Giant Crab', 'Snake, Rock'].map((name) => monster(name, 'Damage: 1d4').tags)).toEqual([
    ['giant'],
    ['crab'],
    ['snake'],
  ]);
});
