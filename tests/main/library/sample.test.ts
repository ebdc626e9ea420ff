import { expect, test } from 'vitest';
import { isInRoom } from '@shared/engine/map/arrival';
import { footingOf } from '@shared/engine/map/place-tokens';
import { castingsOf } from '@shared/engine/party/spellbook';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { sampleCampaign } from '../../../main/library/sample';
import { SeededTable } from '../../golden/campaigns';

const PICTURE = { file: `${'0'.repeat(64)}.webp`, width: 2560, height: 1856 };

test.each(RULESET_IDS)('the %s sample has a party within the rules, a map and keyed encounters', (id) => {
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
  expect(Object.keys(encounters)).toHaveLength(id === 'first-edition' ? 7 : 3);
});

test.each(['basic', 'first-edition'])('the walls of the %s sample keep each room’s number with its fight', (id) => {
  const campaign = sampleCampaign(id, PICTURE, []);
  const footing = footingOf(campaign, campaign.exploringMapId);
  const rooms = Object.values(campaign.rooms);
  for (const room of rooms) {
    const marker = campaign.encounters[room.encounterId]?.place ?? room.place;
    const numbersWithin = rooms.filter(({ place }) => isInRoom(footing, marker, place)).map(({ number }) => number);
    expect(numbersWithin).toEqual([room.number]);
  }
});

test('the first-edition adventure’s magic is known to its party, and all its treasure can be taken', () => {
  const table = new SeededTable(sampleCampaign('first-edition', PICTURE, []));
  expect(table.characters.flatMap(({ gear }) => gear.filter(({ face }) => face))).toEqual([]);
  const { ownTables, wandering, rooms } = table.campaign;
  expect(ownTables[wandering.tableId].monsters).toHaveLength(5);
  for (const roomId of Object.keys(rooms)) table.run({ type: 'treasure/take-room', roomId });
  expect(table.history.log.flatMap(({ warning }) => warning ?? [])).toEqual([]);
  expect(table.characters.flatMap(({ gear }) => gear.map(({ name }) => name))).toContain('ring of warmth');
});
