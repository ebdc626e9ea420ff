import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { summaries } from './summary';

test.each([
  ['Basic', "Bog Imp: AC 6, HD 3+1*, #At 2 claws/1 bite, Dam 1d4/1d4/1d8, Mv 40' Swim 20', Sv F3, Ml 8"],
  ['first edition', 'Bog Imps (2-8): AC 6; MV 9"; HD 3+1; hp 14, 12; #AT 3; D 1-4/1-4/1-8; ML 8; SA hug; AL CE.'],
  ['Labyrinth Lord', "Bog Imp (1) [AL C, MV 90' (30'), AC 6, HD 3+1, #AT 3, DG 1d4/1d4/1d8, SV F3, ML 8]"],
  ['any order', 'Bog Imp — ML 8; HD 3+1; Atk 2 claws (1d4), bite (1d8); AC 6; Move 12; Save 14; CL/XP 4/120'],
  ['no separators', 'Bog Imp AC 6 HD 3+1 Att 2 × claw (1d4), 1 × bite (1d8) SV D12 W13 P14 B15 S16 (2) ML 8'],
  ['bold labels', '**Bog Imp** **AC** 6 **HD** 3+1 **Att** 2 × claw (1d4), 1 × bite (1d8) **ML** 8'],
  ['colons and bars', 'Bog Imp | AC: 6 | HD: 3+1 | Damage: 1d4/1d4/1d8 | Morale: 8'],
  ['lower case', 'bog imp: ac 6, hd 3+1, dmg 1d4/1d4/1d8, ml 8'],
  [
    'a name above',
    "### Bog Imp\nIt sulks.\n\nAC 6, HD 3+1, Att 2 × claw (1d4),\n1 × bite (1d8), MV 60' (20'), SV D12 W13\nP14 B15 S16, ML 8",
  ],
  ['a sentence', 'The door sticks. Inside are three bog imps (AC 6, HD 3+1, D 1-4/1-4/1-8, ML 8) and a chest.'],
  ['a wrapped sentence', 'Under the stair lives a bog\nimp (AC 6, HD 3+1, D 1-4/\n1-4/1-8, ML 8). It sulks.'],
  ['a break after the first label', 'They keep a pet, a bog imp (AC\n6; MV 9; HD 3+1; D 1-4/1-4/1-8; ML 8).'],
  ['a bold name', 'Behind the altar the **Bog Imp** sleeps (AC 6, HD 3+1, Dmg 1d4/1d4/1d8, ML 8).'],
  ['a wandering table', '4. 1-6 Bog Imps, AC 6, HD 3+1, #AT 3, D 1-4/1-4/1-8, Ml 8, Mv 9"'],
  ['hit dice first', 'Bog Imp: 3+1 HD, AC 6, Dmg 1d4/1d4/1d8, ML 8'],
  ['a table cell', '| d6 | Meeting |\n|---|---|\n| 1 | Bog Imp (AC 6, HD 3+1, Dmg 1d4/1d4/1d8, ML 8) |'],
])('a one-line block reads the same with %s', (_, text) => {
  expect(summaries(text).map((line) => line.toLowerCase())).toEqual(['bog imp|6|3+1|1d4/1d4/1d8|8']);
});

test.each([
  'Two newts (AC 7, HD 1, D 1-4) serve an Attack Dog (AC 5, HD 2, D 1-6).',
  'Newt: AC 7, HD 1, D 1-4. Attack Dog: AC 5, HD 2, D 1-6.',
  'Newt: AC 7, HD 1, D 1-4\nAttack Dog: AC 5, HD 2, D 1-6',
  'Newt\nAC 7, HD 1, D 1-4\nAttack Dog\nAC 5, HD 2, D 1-6',
])('neighbours are kept apart in %j', (text) => {
  expect(summaries(text)).toEqual(['Newt|7|1|1d4|', 'Attack Dog|5|2|1d6|']);
});

test.each([
  ['Eft: Init +2; Atk bite +2 melee (1d6); AC 13; HD 2d8; MV 30; Act 1d20; SV Fort +1; AL N.', 'Eft|[13]|2|1d6|'],
  ['Eft (HD 2, AC 13, ATK +2, DMG 1d6)', 'Eft|[13]|2|1d6|'],
  ['EFT\nAC 13, HP 9, ATK 2 claw +1 (1d4), MV near, S +0, D +1, C +0, AL C, LV 2', 'EFT|[13]|2|1d4/1d4|'],
  ['Eft: AC 13, HD 1d4 HP*, #At 1 bite, Dam 1d4 + disease, Ml 8', 'Eft|[13]|0.5|1d4|8'],
  ['Eft (Ftr1): HP 5; AC 6[13]; Atk spear (1d6+1) or shortbow x2 (1d6); Move 12', 'Eft (Ftr1)|6[13]|1|1d6+1|'],
  ['**Eft.** AC 12, Move 90, 2 Hit Dice, bite for 1d4+1, Morale 6.', 'Eft|[12]|2|1d4+1|6'],
  ['(Eft, HD 2, AC n/a, Attk 1, Damage special)\nOne, two, three, four', 'Eft||2|-|'],
  ['Efts (6)\nHD 1 AC 7 [12] ATK 1 sword (1d6)', 'Eft|7[12]|1|1d6|'],
  ['Efts (3)\nAC 5; MV 9";\nHD 2; #AT 1; D 2-8', 'Eft|5|2|2d4|'],
  ['Eft, HD 2: bite (1d4)', 'Eft||2|1d4|'],
])("other games' %j is read", (text, expected) => {
  expect(summaries(text)).toEqual([expected]);
});

test("one room's hit points are not those of the kind", () => {
  const [eel] = importText('Eels (3): AC 7; HD 1; hp 4, 3, 2', 'Test').pack.monsters;
  expect([eel.hitPoints, eel.numberAppearing, eel.notes]).toEqual([undefined, '3', 'Hit points: 4, 3, 2']);
});

test('a name that stands far from its numbers is reported', () => {
  const { pack, problems } = importText('Three wolves hide behind the altar (AC 7, HD 2+2).', 'Test');
  expect([pack.monsters[0].name, problems[0].message]).toEqual(['Wolf', expect.stringContaining('Check it')]);
});
