import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unknownKeys } from '@shared/base/unknown-keys';
import { allEntries, entryKey } from '@shared/model/content/content';
import { packSchema } from '@shared/model/content/pack';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { bundledPack } from '@shared/packs/bundled';
import { faultsOf } from '@shared/packs/faults';
import { unknownWordsIn, vocabularyWith } from '@shared/packs/vocabulary';
import { gameContent, gameOf, rulesetOf } from '@shared/rules/registry';
import { tableWith } from '../party/with-pack';

const PACK_IDS = [...new Set(RULESET_IDS.flatMap((id) => gameOf(id).packs))];

test.each(PACK_IDS)('the pack %s fits the schema, and its entries need no parsing', (id) => {
  const pack = bundledPack(id);
  expect([...unknownKeys(packSchema, pack)]).toEqual([]);
  expect(allEntries(packSchema.parse(pack))).toEqual(allEntries(pack));
  const keys = allEntries(pack).map(({ kind, entry }) => entryKey(kind, entry.id));
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test.each(RULESET_IDS)('every entry of %s passes the checks that a referee’s must', (id) => {
  const game = gameContent(id);
  const faults = allEntries(game).flatMap((each) =>
    faultsOf(each, { game, content: game }).map(({ cause }) => `${each.entry.id}: ${cause}`),
  );
  expect(faults).toEqual([]);
});

test.each(PACK_IDS)('no two monsters of %s share an id', (id) => {
  const ids = bundledPack(id).monsters.map((monster) => monster.id);
  expect(ids.filter((each, at) => ids.indexOf(each) !== at)).toEqual([]);
});

test.each(PACK_IDS)('every tag and condition in %s is known', (id) => {
  const pack = bundledPack(id);
  const vocabulary = vocabularyWith();
  const entries = [...pack.monsters, ...allEntries(pack).map(({ entry }) => entry)];
  const unknown = entries.flatMap((entry) =>
    unknownWordsIn(entry, vocabulary).map(({ cause }) => `${entry.id}: ${cause}`),
  );
  expect(unknown).toEqual([]);
});

test.each(RULESET_IDS)('the code of %s has each procedure that its conditions and spells name', (game) => {
  const { conditions, spells } = rulesetOf(game);
  expect(conditions.filter(({ procedure, onExpiry }) => procedure && !onExpiry).map(({ id }) => id)).toEqual([]);
  // A game asks for a spell's procedure wherever it applies, so there is no list of them to compare with.
  const folder = new URL(`../../../shared/rules/games/${game}/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const code = files.map((file) => readFileSync(new URL(file, folder), 'utf8')).join('\n');
  expect(spells.filter(({ procedure }) => procedure && !code.includes(`'${procedure}'`)).map(({ id }) => id)).toEqual(
    [],
  );
});

describe.each(RULESET_IDS)('the classes and races of %s', (game) => {
  const content = gameContent(game);
  const { party, items, spells } = rulesetOf(game);
  const features = [...content.classes, ...content.races].flatMap((entry) => entry.features ?? []);

  test.each(['classes', 'races'])('one of the %s is the common one', (kind) => {
    expect(content[kind].filter(({ common }) => common)).toHaveLength(1);
  });

  test('use every procedure that the game describes, and no other', () => {
    const used = new Set(features.flatMap(({ procedure }) => procedure ?? []));
    expect([...used].sort()).toEqual(Object.keys(party.procedures).sort());
  });

  test('name only the game’s house rules, items, spells and alignments', () => {
    const switches = [...content.classes, ...content.races, ...features].flatMap((each) =>
      [each.houseRule ?? [], each.unlessHouseRule ?? []].flat(),
    );
    expect(gameOf(game).houseRules.map(({ id }) => id)).toEqual(expect.arrayContaining(switches));
    for (const { kit, shopping = [], alignments = [], casting, alsoCasting } of party.classes) {
      expect([...kit, ...shopping].filter((id) => !items.entryOf(id) && id !== 'spell book')).toEqual([]);
      expect(party.alignments).toEqual(expect.arrayContaining(alignments));
      for (const { favourites } of [casting ?? [], alsoCasting ?? []].flat())
        expect(spells.map(({ id }) => id)).toEqual(expect.arrayContaining(favourites));
    }
  });

  test.each(party.classes.map((rule) => [rule.id, rule]))('a %s rises to the top', (classId, { experience }) => {
    const table = tableWith(game, {});
    table.run({ type: 'party/create', name: 'Ash', classId });
    const top = Math.min(20, experience.length);
    for (let level = 2; level <= top; level++) {
      const { id, maxHp } = table.who('Ash');
      table.run({ type: 'party/level-up', id });
      expect(table.who('Ash').maxHp).toBeGreaterThanOrEqual(maxHp);
      expect(
        table.rules.sheet
          .figures(table.who('Ash'))
          .map(({ value }) => value)
          .join(),
      ).not.toMatch(/NaN|Infinity/);
    }
    expect(table.who('Ash').level).toBe(top);
  });
});
