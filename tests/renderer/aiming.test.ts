import { expect, test } from 'vitest';
import { powerSchema } from '@shared/model/content/effect';
import { likelyTargets } from '../../renderer/features/powers/likely-targets';
import { homebrew, Table } from '../support/table';

test.each([
  [{ purpose: 'attack', effects: [{ note: 'It itches.' }] }, 'Raider'],
  [{ effects: [{ condition: { name: 'paralysed' } }] }, 'Raider'],
  [{ effects: [{ condition: { name: 'rotting', eachRound: '1d4' } }] }, 'Raider'],
  [{ effects: [{ damage: '1d6' }] }, 'Raider'],
  [{ purpose: 'protect', effects: [{ tags: ['fire'], condition: { name: 'warm' } }] }, 'Ann'],
  [{ effects: [{ heal: '1d6' }] }, 'Ann'],
])('%j is first aimed at %s', (fields, name) => {
  const table = new Table('basic', ['Ann cleric 3']).against(homebrew({}), 5);
  const usable = {
    key: 'hex',
    power: powerSchema.parse({ name: 'Hex', ...fields }),
    origin: 'Power',
    verb: 'casts',
    objection: null,
  };
  const present = [table.who('Ann'), table.who('Raider')];
  expect(likelyTargets(table.campaign, table.rules, present[0], usable, present)).toEqual([table.who(name).id]);
});
