import { expect, test } from 'vitest';
import { castingsOf } from '@shared/engine/party/spellbook';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { sampleCampaign } from '../../../main/library/sample';
import { PICTURE } from '../../support/random-commands';

test.each(RULESET_IDS)('the %s sample has a party within the rules, a map and three keyed encounters', (id) => {
  const { characters, maps, encounters, rooms } = sampleCampaign(id, PICTURE, []);
  const { sheet, party } = rulesetOf(id);
  expect(Object.values(characters).length).toBeGreaterThanOrEqual(4);
  for (const character of Object.values(characters)) {
    expect(sheet.warnings(character)).toEqual([]);
    const slots = castingsOf(party.classes, character).flatMap((casting) => casting.slots);
    expect(character.spells.prepared.length).toBeLessThanOrEqual(slots.reduce((sum, count) => sum + count, 0));
  }
  expect(Object.keys(maps)).toHaveLength(1);
  expect(Object.values(rooms).flatMap(({ encounterId }) => encounterId ?? [])).toEqual(Object.keys(encounters));
  expect(Object.keys(encounters)).toHaveLength(3);
});
