import { describe, expect, test } from 'vitest';
import { bandsIn, namesOf } from '@shared/packs/bands';
import { entriesOf } from '@shared/engine/exploring/reference';
import { searchEntries } from '@shared/engine/exploring/search';
import { tableTitled } from '@shared/engine/exploring/tables';
import { cellText } from '@shared/engine/tables/table';
import { readNpcs } from '@shared/engine/parsing/npcs';
import { splitAtTables } from '@shared/engine/parsing/table-text';
import { trapSchema } from '@shared/model/campaign/adventure';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';

describe.each(RULESET_IDS)('%s', (id) => {
  const rules = rulesetOf(id);
  const { exploring, tables, time } = rules;

  test('every table, monster, skill and light that its adventure rules name is there', () => {
    const named = [
      exploring.wanderingTableId,
      exploring.reactionTableId,
      ...exploring.skills.map(({ tableId }) => tableId),
    ];
    expect(tables.map((table) => table.id)).toEqual(expect.arrayContaining(named.filter(Boolean)));
    expect(exploring.skills.map((skill) => skill.id)).toEqual(expect.arrayContaining(['find-traps', 'remove-traps']));
    expect(Object.keys(exploring.fuels).sort()).toEqual(time.lights.map(({ name }) => name).sort());
    for (const trap of exploring.traps) expect(trapSchema.parse({ ...trap, id: '1' })).toMatchObject(trap);
    for (const { rows, monsters = () => [] } of tables) {
      const texts = rows.flatMap(({ cells }) => cells.map(cellText));
      for (const { text } of texts.flatMap(splitAtTables).filter(({ isTable }) => isTable))
        expect(tableTitled(tables, text)?.dice ?? readNpcs(rules.party, text), text).toBeDefined();
      const met = texts.flatMap((text) => bandsIn(text, namesOf(monsters())).map(({ monster }) => monster.id));
      expect(new Set(met)).toEqual(new Set(monsters().map((monster) => monster.id)));
    }
  });

  test('every spell, condition, class and table can be looked up by name, and says something', () => {
    const entries = entriesOf(rules);
    for (const name of [...rules.spells, ...rules.conditions].map((each) => each.name))
      expect(
        searchEntries(
          entries.filter(({ title, table }) => !table && title.length === name.length),
          name,
        )[0]?.text,
        name,
      ).toBeTruthy();
    expect(entries.filter(({ levels }) => levels)).toHaveLength(rules.party.classes.length);
    expect(new Set(entries.map(({ section, title }) => `${section} ${title}`)).size).toBe(entries.length);
    expect(entries.filter(({ table }) => table)).toHaveLength(tables.length);
  });
});

test('a search puts titles first, and forgives American spelling and plurals', () => {
  const search = (query: string) => searchEntries(entriesOf(rulesetOf('first-quest')), query).map(({ title }) => title);
  expect(search('armor class')[0]).toBe('Armour class');
  expect(search('backstabs')).toEqual(expect.arrayContaining(['Backstab', 'Thief']));
  expect(search('backstabs')[0]).toBe('Backstab');
  expect(search('zzz')).toEqual([]);
});

test('a class’s levels stop where the best race’s do', () => {
  const levels = (title: string) => entriesOf(rulesetOf('rat-hack')).find((entry) => entry.title === title).levels.rows;
  expect(['Fighter levels', 'Fighter/magic-user levels'].map((title) => levels(title).length)).toEqual([12, 6]);
});
