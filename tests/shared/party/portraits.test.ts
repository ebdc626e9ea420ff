import { expect, test } from 'vitest';
import { characterIcon } from '@shared/engine/party/classes';
import { portraitsOf } from '@shared/engine/party/portraits';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { Table } from '../../support/table';

test.each(RULESET_IDS)('every class and race of %s has a portrait of its own', (id) => {
  const { index, classes, races } = rulesetOf(id).party;
  const ofClasses = classes.map((each) => characterIcon(index, { classId: each.id, race: 'human', level: 1 }));
  const ofRaces = races
    .filter((race) => race.id !== 'human' && !classes.some((each) => each.id === race.id))
    .map(({ icon }) => icon);
  expect(ofRaces).not.toContain(undefined);
  expect([...new Set([...ofClasses, ...ofRaces])]).toEqual([...ofClasses, ...ofRaces]);
});

test('two of one class differ, and a chosen portrait is kept for its owner', () => {
  const table = new Table('basic', ['Ash, fighter 1', 'Bryn, fighter 1', 'Col, fighter 1']);
  const portraits = () => Object.values(portraitsOf(table.rules.party.index, table.campaign.characters));
  expect(portraits()).toEqual(['visored-helm', 'barbute', 'swordwoman']);
  table.run({ type: 'party/edit', id: table.who('Col').id, changes: { portrait: 'visored-helm' } });
  expect(portraits()).toEqual(['barbute', 'swordwoman', 'visored-helm']);
});
