import { expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { oddsFor, skillOf } from '@shared/engine/exploring/skills';
import { readParty } from '@shared/import/characters/character';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf, rulesOf } from '@shared/rules/registry';
import { Table } from '../../support/table';
import fc from 'fast-check';

/** Each character with the numbers that its card shows. */
function read(rulesetId, text: string) {
  const rules = rulesetOf(rulesetId);
  return readParty(rules, text).map(({ character, doubts }) => ({
    ...character,
    doubts,
    armor: rules.sheet.armorLabel(character),
    attack: rules.sheet.attacksOf(character).map(({ name, damage }) => `${name} ${damage}`)[0],
    damage: rules.sheet.attacksOf(character)[0].damage,
    feet: rules.movement.feetPerRound(character),
    things: character.gear.map(({ name, count }) => (count > 1 ? `${count} ${name}` : name)),
    prepared: character.spells.prepared.map((id) => id.split('/')[1]),
    warnings: [...rules.sheet.warnings(character), ...rules.items.warnings(character)].join(' '),
  }));
}

test.each([
  'Bryn Ash, fighter 2, 16 hp, AC 4, 1d8+1',
  'Bryn Ash, fighter, 2, 16, 4, 1d8+1',
  'Bryn Ash fighter 2 16 4 1d8+1',
  'Bryn Ash fighter 2 hp 16 ac 4 1d8+1',
  'Bryn Ash fighter 2 16 hp 4 1d8+1',
  'Bryn Ash fighter 2 16 hp chain mail shield long sword 1d8+1',
  'Bryn Ash\tFighter\t2\t16\t4\t1D8 + 1',
  'Bryn Ash; level 2 fighter; HP: 16; AC: 4; damage 2-9',
  'Bryn Ash (Fighter 2) AC4 16hp d8+1',
  'Bryn Ash (F2): AC 4; hp 16; #AT 1; D 1-8+1',
  'Bryn Ash, 2nd-level fighter, hit points 16, chain mail and shield, sword 1d8+1',
  'Bryn\u00a0Ash, fighter 2, hp16, AC 4 (chain, shield), 1d8+1.',
  '1. Bryn Ash – Fighter 2 – 16 hp – chainmail – shield – +1 longsword',
  'Name: Bryn Ash\r\nClass: Fighter   Level: 2\r\nHP 16  AC 4\r\nWeapon: long sword +1',
  '| Name | Class | Lvl | HP | AC | Damage |\n|---|---|---|---|---|---|\n| Bryn Ash | Fighter | 2 | 16 | 4 | 1d8+1 |',
  'Name,Class,Level,HP,Gear\nBryn Ash,Fighter,2,16,"chain mail, shield, sword +1"',
])('%s', (line) => {
  expect(read('first-quest', line)).toMatchObject([
    { name: 'Bryn Ash', classId: 'fighter', level: 2, hp: 16, maxHp: 16, armor: 'AC 4', damage: '1d8+1', doubts: [] },
  ]);
});

test.each([
  [
    'basic',
    'Odo, cleric 7, 33 hp, plate mail, shield, mace +1',
    { armor: 'AC 2', attack: 'mace +1 1d6+1', xp: 50_000, feet: 20, stats: {}, doubts: [] },
  ],
  ['basic', 'Sly, thief 8, 20 hp, DEX 18, leather', { armor: 'AC 4' }],
  ['basic', 'Pip the halfling, 4 hp', { name: 'Pip', classId: 'halfling', doubts: [] }],
  ['basic', 'Pip the halfling', { name: 'Pip', doubts: [expect.stringMatching(/No hit points/)] }],
  ['basic', 'Zed, magic-user 3, 7 hp, chain mail', { warnings: expect.stringMatching(/may not use the chain mail/) }],
  [
    'basic',
    'Wat, retainer, fighter 1, 5 hp, lawful',
    { hireling: { role: 'retainer', share: 0.5 }, alignment: 'lawful' },
  ],
  ['basic', 'Tib, torchbearer, 3 hp', { hireling: { fights: false } }],
  ['basic', 'Ula, thief, 9 hp, 5,000 xp', { level: 4, xp: 5000 }],
  [
    'basic',
    'Gorm (F3): hp 19; S 15, I 9, W 8, D 10, C 13, Ch 7',
    { abilities: { str: 15, con: 13, cha: 7 }, doubts: [] },
  ],
  ['first-quest', 'Zed, wizard 1, 4 hp, chain mail', { warnings: expect.stringMatching(/may not use the chain mail/) }],
  [
    'first-quest',
    'Élodie the Thief, elf fighter/wizard 1, 3/7 hp, chain mail +2, long bow, thac0 18, Dexterity 16',
    {
      name: 'Élodie the Thief',
      race: 'elf',
      classId: 'fighter/wizard',
      hp: 3,
      maxHp: 7,
      armor: 'AC 1',
      stats: { thac0: 18 },
    },
  ],
  ['first-edition', 'Lin, thief 3, 11 hp, DEX 17, leather', { armor: 'AC 5' }],
  ['first-edition', 'Zed, magic-user 3, 7 hp, chain mail', { warnings: expect.stringMatching(/not for magic-users/) }],
  ['first-edition', 'Kwai, monk 3, 12 hp', { attack: 'open hand 1d6' }],
  ['first-edition', 'Pip the halfling, thief 3, 9 hp', { name: 'Pip', race: 'halfling' }],
  [
    'first-edition',
    'Ser, half-elf F/MU 4/5, 22 hp, STR 18/76, long sword +2 "Nightfall", CG, henchman',
    {
      careers: [
        { level: 4, xp: 8001 },
        { level: 5, xp: 22_501 },
      ],
      exceptionalStrength: 76,
      alignment: 'chaotic good',
      damage: '1d8+2',
    },
  ],
  [
    'first-edition',
    'Bal, dwarven fighter 4/thief 5, 30 hp, 16 STR, 14 DEX',
    { race: 'dwarf', level: 5, abilities: { str: 16, dex: 14 } },
  ],
  ['rat-hack', 'Pell, thief 1, 7 hp, leather, 1d6', { armor: 'Soak d6', damage: '1d6' }],
  ['rat-hack', 'Pell, thief, 1, 7, d4, d6', { armor: 'Soak d4', damage: '1d6' }],
  ['rat-hack', 'Pell, thief 1, 7 hp, armour d8+2, large shield', { armor: 'Soak d8+4', doubts: [] }],
])('%s: %s', (rulesetId, line, expected) => {
  expect(read(rulesetId, line)).toMatchObject([expected]);
});

test('typed armour hinders a thief under the campaign notes', () => {
  const game = new Table('first-edition');
  game.run({ type: 'party/set-option', optionId: 'thieves-in-armour', on: true });
  game.run({ type: 'party/add', text: 'Nim, thief 1, 5 hp, chain mail' });
  const chance = (id: string) => oddsFor(game.campaign, skillOf(rulesOf(game.campaign), id), game.who('Nim')).text;
  expect([chance('move-silently'), chance('climb-walls')]).toEqual(['0%', '45%']);
});

test('two sheets pasted as blocks keep their gear, spells, money and notes apart', () => {
  const party = read(
    'basic',
    `Name: Odo the Bold
Class: Cleric   Level: 7
Alignment: Lawful
STR 12 INT 9 WIS 16 (+2) DEX 10 CON 13 CHA 11
HP 33  AC 1
Saves: D9 W10 P12 B14 S12
Equipment: plate mail, shield +1, mace +1, 50' rope, 2 potions of healing, bedroll, 1 week's iron rations
Spells: cure light wounds x2, hold person, silence, 15' radius
XP: 52,000
Gold: 1,240

Mirabel
5th level Magic-User, Neutral
STR INT WIS DEX CON CHA
8 17 10 14 9 12
hp 14, AC 7
Spell book: read magic, sleep, shield, web, fireball
Memorised:
1st: sleep, sleep
3rd: fireball
Gear
- dagger +1
- wand of paralyzation (7 charges)
- ring of protection
Notes: Owes Odo 50 gp, and fears a level 3 thief.`,
  );
  expect(party).toMatchObject([
    {
      ...{ name: 'Odo the Bold', level: 7, xp: 52_000, alignment: 'lawful', armor: 'AC 1', coins: { gold: 1240 } },
      things: ['plate mail', 'shield +1', 'mace +1', 'rope, 50 ft', '2 potion of healing', 'bedroll', '7 iron rations'],
      prepared: ['cure-light-wounds', 'cure-light-wounds', 'hold-person', 'silence-15-radius'],
      doubts: [],
    },
    {
      ...{ name: 'Mirabel', classId: 'magic-user', level: 5, hp: 14, armor: 'AC 7', abilities: { int: 17, dex: 14 } },
      gear: [{ worn: true }, { charges: 7 }, { worn: true }],
      prepared: ['sleep', 'sleep', 'fire-ball'],
      notes: 'Owes Odo 50 gp, and fears a level 3 thief.',
    },
  ]);
  expect(party.map(({ stats, spells }) => [stats, spells.known.length]).at(1)).toEqual([{}, 5]);
});

test.each([
  ['first-quest', 'Bryn, paladin 2, 16 hp', /no paladin, so the class is fighter/],
  ['first-quest', 'Bryn, fighter 2, 16 hp, chian mail', /Did you mean chain mail/],
  ['first-quest', 'Bryn, fighter 2, 16 hp, owes the guild 3 favours', /Not understood: owes the guild 3 favours/],
  ['basic', 'Bryn, fighter 2, 16 hp, AC 1, chain mail', /AC 1 is kept as written, though .* give AC 5/],
  ['basic', 'Bryn, fighter 2, 16 hp, flail and shield', /no flail/],
  ['basic', 'Bryn, fighter 4, 16 hp, 300 xp', /300 XP is short of the 8,000/],
  ['basic', 'Odo, cleric 2, 9 hp, light, remove fear', /No slot is left for remove fear/],
  ['rat-hack', 'Pell, thief 1, 7 hp, AC 7', /no armour class/],
])('%s: "%s" is made, with a warning in its notes and the log', (rulesetId, text, warning) => {
  const game = new Table(rulesetId);
  expect(game.run({ type: 'party/add', text })).toMatchObject([{ warning: expect.stringMatching(warning) }]);
  expect(Object.values(game.campaign.characters)).toMatchObject([{ notes: expect.stringMatching(warning) }]);
});

test.each(['Bryn, fighter 2, 16 hp\r\n\r\nPell', 'Bryn, fighter 2, 16 hp\n\nPell, astronaut 2, 9 hp'])(
  'a line with no class is named, and adds nobody',
  (text) => {
    const game = new Table('first-quest');
    expect(() => game.run({ type: 'party/add', text })).toThrow(/^Line 3: Give a name, then a class/);
    expect(game.campaign.characters).toEqual({});
  },
);

test('the parts of a line read the same in any order, however they are parted', () => {
  const parts = [
    '21 hp',
    'chain mail +1',
    'shield',
    'mace',
    'DEX 16',
    'STR 9',
    'chaotic',
    '1,250 gp',
    '3 torches',
    '9,000 xp',
  ];
  fc.assert(
    fc.property(
      fc.shuffledSubarray(parts, { minLength: parts.length }),
      fc.constantFrom(', ', '; ', '\n', '\t'),
      (order, gap) => {
        expect(read('basic', ['Ida', 'fighter 4', ...order].join(gap))).toMatchObject([
          {
            name: 'Ida',
            level: 4,
            hp: 21,
            armor: 'AC 1',
            attack: 'mace 1d6',
            alignment: 'chaotic',
            coins: { gold: 1250 },
            xp: 9000,
            doubts: [],
          },
        ]);
      },
    ),
    { numRuns: 150 },
  );
});

test('any jumble of a sheet’s words makes characters or a plain refusal', () => {
  const word = fc.constantFrom(
    ...'Ida fighter cleric elf F3 / ( ) : , ; 0 3 999 -2 hp AC xp gp 1d6 0d6 8-2 +1 x2000 level STR sword shield of scroll sleep Spells: Gear: Notes: save damage THAC0 worth each'.split(
      ' ',
    ),
    '\n',
  );
  fc.assert(
    fc.property(fc.constantFrom(...RULESET_IDS), fc.array(word, { maxLength: 12 }), (rulesetId, words) => {
      try {
        expect(read(rulesetId, `Ida, thief ${words.join(' ')}`).length).toBeGreaterThan(0);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 400 },
  );
});

test.each([
  ['basic', 'no armour, no shield, owes 50 gp to the guild', { armor: 'AC 9', things: [], debt: 50, doubts: [] }],
  ['basic', 'leather (in pack), spare dagger, sword', { armor: 'AC 9', attack: 'sword 1d8' }],
  ['basic', 'hates swords, wage 5 gp', { things: [], doubts: ['Not understood: hates swords; wage 5 gp.'] }],
  ['basic', 'AC 2 due to plate +1. Dagger +1. Carries rope', { things: ['plate mail +1', 'dagger +1', 'rope, 50 ft'] }],
  ['basic', 'sling + 20 stones, bow with 12 arrows', { things: ['sling', '20 sling stone', 'short bow', '12 arrow'] }],
  ['basic', 'DEX 16 +2, chain (AC 5), shield, 8.2k xp', { armor: 'AC 2', xp: 8200, stats: {}, doubts: [] }],
  ['basic', 'AC 15, chain, shield', { armor: 'AC 4', doubts: [expect.stringMatching(/other way/)] }],
  ['first-quest', 'AC 17', { armor: 'AC 3' }],
  ['first-edition', 'bracers AC 4, ring of protection +2', { armor: 'AC 2', doubts: [] }],
  ['basic', 'bracers AC 4', { armor: 'AC 4' }],
  [
    'basic',
    'AC 4 (chain, shield), Att 1 × sword (1d8+1). Equipment: chain mail, shield, sword +1',
    { things: ['chain mail', 'shield', 'sword +1'], attack: 'sword +1 1d8+1', doubts: [] },
  ],
])('%s: a fighter with %s', (rulesetId, words, expected) => {
  expect(read(rulesetId, `Ulf, fighter 4, hp 12 (max 20), ${words}`)).toMatchObject([
    { hp: 12, maxHp: 20, ...expected },
  ]);
});

test.each(['STR 13, sword +1, +2 to hit', 'sword, AB +2'])('the bonus in "%s" is not counted twice', (words) => {
  const [{ stats, doubts }] = read('basic', `Ulf, fighter 4, 20 hp, ${words}`);
  expect([stats, doubts]).toEqual([{}, []]);
});

test.each([
  ['basic', 'Mira, fighter 3, HD 3d8+3, hp 19, next level 8000, sword', { attack: 'sword 1d8', doubts: [] }],
  ['basic', 'Mira, fighter 3, hp 19, open doors 1-2, Init +1, sword', { attack: 'sword 1d8', things: ['sword'] }],
  ['basic', 'Mira, fighter 3, hp 19, luck 1d4, sword', { doubts: [expect.stringMatching(/weapon in hand/)] }],
  ['basic', 'Mira, fighter, Armor Class: 5, Hit Points: 9', { level: 1, hp: 9, armor: 'AC 5', doubts: [] }],
  ['basic', 'Mira, fighter 3, hp 19, save 15', { doubts: [expect.stringMatching(/in place of all/)] }],
  ['basic', 'Brother Tuck: AC 5, Cleric 3, HP 14', { name: 'Brother Tuck', doubts: [] }],
  ['rat-hack', 'Mira, thief 2, hp 9, Armor Class 5, leather', { armor: 'Soak d6' }],
])('%s: the labels in "%s" are no gear', (rulesetId, line, expected) => {
  expect(read(rulesetId, line)).toMatchObject([expected]);
});

test.each([
  ['basic', '+2', '+2'],
  ['first-quest', '+1', '+1'],
] as const)('in %s the card shows what Strength 17 adds', (rulesetId, toHit, damage) => {
  const rules = rulesetOf(rulesetId);
  const [{ character }] = readParty(rules, 'Mira, fighter 1, 8 hp, STR 17, sword');
  const figures = Object.fromEntries(rules.sheet.figures(character).map(({ label, value }) => [label, value]));
  expect(figures).toMatchObject({ 'To hit': toHit, Damage: damage });
});
