import { expect, test } from 'vitest';
import { distributionOf } from '@shared/dice/distribution';
import { parseDice } from '@shared/dice/parse';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';

test.each(RULESET_IDS)('every table of %s covers its die without gap or overlap', (id) => {
  const { tables, firstTables } = rulesetOf(id);
  expect(tables.map((table) => table.id)).toEqual(expect.arrayContaining([...firstTables]));
  expect(new Set(tables.map((table) => table.id)).size).toBe(tables.length);
  for (const { dice, rows, title } of tables.filter((table) => table.dice)) {
    const covered = rows.flatMap(({ range: [from, to] }) =>
      Array.from({ length: to - from + 1 }, (_, at) => from + at),
    );
    expect(covered, title).toEqual(distributionOf(parseDice(dice)).outcomes.map(({ total }) => total));
  }
});
