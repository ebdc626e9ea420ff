import { describe, expect, test } from 'vitest';
import { parseJson } from '@shared/base/parse-json';
import { readQuickCommand } from '@shared/commands/quick-command';
import { seededDice } from '@shared/dice/source';
import { usablesOf } from '@shared/engine/effects/usables';
import { ruleFieldsOf } from '@shared/engine/monsters/rule-fields';
import { outOfPlayByGame } from '@shared/import/content/link-entries';
import { mend } from '@shared/import/content/mend';
import { importText } from '@shared/import/monsters';
import { ownRulesSchema } from '@shared/model/campaign/own-rules';
import { allEntries, ENTRY_SCHEMAS, entryKey } from '@shared/model/content/content';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { gameContent, rulesOf, rulesetOf } from '@shared/rules/registry';
import { EXAMPLE_PACK } from '../../support/example-pack';
import { homebrew, Table } from '../../support/table';

const read = (lists: object, ruleset: string | null = 'basic') =>
  importText(JSON.stringify({ format: 'lanthorn-pack', version: 2, ruleset, ...lists }), 'File');
const dart = { name: 'Dart', list: 'cleric', level: 1 };
const START = {
  spells: dart,
  classes: { name: 'Witch' },
  races: { name: 'Newt' },
  items: { name: 'Bell' },
  treasure: { name: 'Heap' },
};

function rulesWith(pack, rulesetId) {
  const copies = allEntries(pack).map(({ kind, entry }) => [entryKey(kind, entry.id), { packId: 'p', entry }]);
  return rulesOf({
    rulesetId,
    options: [],
    ownRules: ownRulesSchema.parse({}),
    packCopies: Object.fromEntries(copies),
  });
}

describe('what people type', () => {
  test.each([
    [
      'spells',
      { effects: { damage: 6, tags: 'fire', save: 'Halves' } },
      { effects: [{ damage: '6', tags: ['fire'], save: 'half' }] },
    ],
    ['spells', { effects: [{ condition: 'paralyzed' }] }, { effects: [{ condition: { name: 'paralysed' } }] }],
    [
      'spells',
      { effects: [{ condition: { name: 'asleep', rounds: 3 } }] },
      { effects: [{ condition: { rounds: '3' } }] },
    ],
    ['spells', { range: 60, description: 'Hello' }, { range: { feet: 60 }, summary: 'Hello' }],
    [
      'classes',
      { minimums: { STR: 9, intelligence: '12' }, primes: 'Int' },
      { minimums: { str: 9, int: 12 }, primes: ['int'] },
    ],
    ['classes', { races: ['Human', 'elf'], hitDie: 'd6' }, { races: { human: true, elf: true }, hitDie: 6 }],
    ['classes', { xp: ['0', '2,000'], hitdice: 8 }, { experience: [0, 2000], hitDie: 8 }],
    ['classes', { casting: { list: 'cleric', slots: [1, 2] } }, { casting: { slots: [[1], [2]] } }],
    ['classes', { saves: 'Cleric', attacks: 'attack-thieves' }, { saves: 'saves-cleric', attacks: 'saves-thief' }],
    [
      'races',
      { infravision: '60 ft', classes: { 'Magic user': '4' } },
      { infravision: 60, classes: { 'magic-user': 4 } },
    ],
    ['items', { cost: '1,200 gp', kind: 'Armour' }, { price: 1200, kind: 'armor' }],
    ['items', { price: '3 sp' }, { price: 0.3 }],
    ['items', { price: '10', shelf: 'Bells' }, { price: 10 }],
    ['items', { price: '2d6x10 gp' }, { price: '2d6x10' }],
    [
      'treasure',
      {
        lines: [
          { chance: '25%', of: 'gp' },
          { chance: 5, of: 'Heap' },
        ],
      },
      { lines: [{ chance: 25, of: 'gold' }, { of: 'heap' }] },
    ],
  ])('%s: %j', (kind, typed, meant) => {
    const { pack, problems } = read({ [kind]: [{ ...START[kind], ...typed }] });
    expect({ entry: pack[kind][0], problems }).toMatchObject({ entry: meant, problems: [] });
  });

  test('a price is counted in the game’s standard coin', () => {
    expect(read({ items: [{ name: 'Bell', price: '5 sp' }] }, 'rat-hack').pack.items[0].price).toBe(5);
  });

  test.each([
    ['treasure', { lines: [{ chance: 0.25, of: 'gold' }] }, /chance 0.25: .*write 25\./],
    ['classes', { minimums: { luck: 9 } }, /"luck".*str, dex/],
    ['classes', { minimums: [9] }, /minimums: It must be an object in \{ \}/],
    ['classes', { hitDie: '2d6' }, /hitDie "2d6": It must be a number/],
    ['classes', { experience: [0, '2,5'] }, /experience\[1\] "2,5"/],
    ['items', { price: '2d6 sp' }, /price: .*"2d6 sp"/],
    ['spells', { range: '6"' }, /range: .*no rule counts it.*10 ft indoors/],
    ['spells', { duration: 3 }, /duration: "3" .*unit/],
    ['treasure', { lines: [{ of: 'scroll of nothing' }] }, /no coin, treasure table or item/],
  ])('%s: %j gets a plain message', (kind, typed, message) => {
    const { problems } = read({ tags: [{ name: 'damp' }], [kind]: [{ ...START[kind], ...typed }] });
    expect(problems.map((each) => each.message)).toEqual([expect.stringMatching(message)]);
    expect(problems[0].message).not.toMatch(/expected|received|Invalid/);
  });

  test('attacks that could be one routine or two are not guessed at', () => {
    const routines = [
      { name: 'claw', damage: '1d4' },
      { name: 'bite', damage: '1d6' },
    ];
    expect(() => read({ monsters: [{ name: 'Newt', hitDice: 1, routines }] })).toThrow(
      /routines\[0\]: It must be a list/,
    );
  });

  test.each(RULESET_IDS)('mending changes nothing in the entries of %s', (id) => {
    for (const { kind, entry } of allEntries(gameContent(id))) expect(mend(ENTRY_SCHEMAS[kind], entry)).toEqual(entry);
  });

  test('a pack need not say that it is one, and a creature with spells is not taken for one', () => {
    expect(importText(JSON.stringify({ name: 'Mine', spells: [dart] }), 'File').pack.spells).toHaveLength(1);
    const creature = { name: 'Hag', hd: 3, ac: 5, spells: [{ name: 'Sleep' }] };
    expect(importText(JSON.stringify(creature), 'File').pack.monsters).toHaveLength(1);
  });

  test.each([
    ['{"a":[{"b":1}\n}', /closing \] is missing for the \[ at line 1, column 6/],
    ['{"a":[1,\n"b":[2]}', /closing \] is missing/],
    ['{"a":[{"b":1]}', /closing \} is missing for the \{ at line 1, column 7/],
    ['{"a":[{"b":1, {"b":2}]}', /closing \} is missing/],
    ['{"a":[1 2]}', /comma is missing/],
  ])('%j names the bracket or comma that is missing', (text, message) =>
    expect(() => parseJson(text)).toThrow(message),
  );
});

describe('in play', () => {
  test('an item with only a price is a valuable', () => {
    const { items } = rulesWith(importText(EXAMPLE_PACK, 'File').pack, 'basic');
    expect(['bog pearl', 'eel spear'].map((name) => items.make(name).kind)).toEqual(['valuable', 'weapon']);
  });

  test('treasure can hold what "Add an item" makes from words', () => {
    const lines = [{ of: 'scroll of dart' }, { of: 'silver dagger +1' }];
    const { pack, problems } = read({ spells: [dart], treasure: [{ name: 'Heap', lines }] });
    expect(problems).toEqual([]);
    const { items } = rulesWith(pack, 'basic');
    expect(lines.map(({ of }) => items.make(of, seededDice(1)))).toMatchObject([{ kind: 'scroll' }, { bonus: 1 }]);
  });

  test('a class for any game plays in each game that can make sense of it', () => {
    const classes = [
      {
        name: 'Bandit',
        like: 'magic-user',
        attacks: 'attack-thieves',
        saves: 'cleric',
        races: { human: true, gnome: 4, 'Winged folk': 5 },
      },
      { name: 'Warden', like: 'ranger' },
    ];
    const { pack, problems } = read({ classes, races: [{ name: 'Winged folk' }] }, null);
    expect(problems).toEqual([]);
    const leftOut = Object.values(outOfPlayByGame(pack)).map((entries) => entries.map(({ id }) => id));
    expect(leftOut).toEqual(RULESET_IDS.map((id) => (id === 'first-edition' ? [] : ['warden'])));
    const bandit = (id) => rulesWith(pack, id).party.classes.find((each) => each.id === 'bandit');
    expect(bandit('first-quest').casting.list).toBe('wizard');
    expect(bandit('basic')).toMatchObject({ attacks: 'saves-thief', saves: 'saves-cleric' });
    expect(bandit('first-edition')).toMatchObject({ attacks: 'attack-thieves', saves: 'saves-clerics' });
  });

  test.each(RULESET_IDS)('turning goes by its feature’s name in %s', (id) => {
    const features = [{ name: 'Cow the dead', procedure: 'turn-undead' }];
    const rules = rulesWith(read({ classes: [{ name: 'Sexton', features }] }, id).pack, id);
    const sexton = { ...new Table(id, ['Ann fighter 3']).who('Ann'), classId: 'sexton' };
    expect(usablesOf(rules, sexton, 0).find(({ tactic }) => tactic === 'turn').power.name).toBe('Cow the dead');
  });

  test('a misspelt condition is doubted, and a known or new one is not', () => {
    const doubts = ['parlysed 2', 'paralyzed 2', 'soggy 2'].map(
      (text) => readQuickCommand(text, ['1'], rulesetOf('basic')).doubt,
    );
    expect(doubts).toEqual([expect.stringContaining('Did you mean "paralysed"?'), undefined, undefined]);
  });

  test('a stated reach is not marked as a guess', () => {
    const monster = homebrew({ routines: [[{ name: 'claw', damage: '1d4', reachFeet: 10 }]] });
    expect(ruleFieldsOf(monster).at(-1)).toEqual({
      label: 'Claw',
      text: 'slashing (guessed), reach 10 ft',
      isGuessed: false,
    });
  });
});
