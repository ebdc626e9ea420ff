import { z } from 'zod';
import { mustExist } from '@shared/base/errors';
import type { Command } from '@shared/commands';
import { execute } from '@shared/commands/execute';
import { newCampaign } from '@shared/commands/new-campaign';
import { seededDice } from '@shared/dice/source';
import type { Point } from '@shared/geometry/shapes';
import type { Campaign } from '@shared/model/campaign/campaign';
import { newHistory, takeStep } from '@shared/model/campaign/history';
import type { Picture } from '@shared/model/campaign/map';
import { type Id, side } from '@shared/model/fields';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { bundledMonster } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';
import { furnishSampleMap } from '../maps/sample-map';
import firstQuest from '../../assets/samples/first-quest.json';
import ratHack from '../../assets/samples/rat-hack.json';
import basic from '../../assets/samples/basic.json';
import firstEdition from '../../assets/samples/first-edition.json';

const SQUARE_PIXELS = 64;
const words = z.array(z.string()).default([]);

const square = z.tuple([z.number(), z.number()]);

const roomSchema = z.object({
  number: z.string(),
  name: z.string(),
  /** Where its fight begins, and where its number stands. */
  square,
  corner: square,
  readAloud: z.string(),
  secrets: z.string(),
  treasure: z.string(),
  trapped: z.boolean().default(false),
  ambush: side.nullable().default(null),
  monsters: z.array(z.object({ id: z.string(), hitPoints: z.array(z.int()) })).default([]),
});

const sampleSchema = z.object({
  name: z.string(),
  mapName: z.string(),
  premise: z.string(),
  notes: z.string(),
  party: z.array(
    z.object({ line: z.string(), worn: words, gear: words, spells: words, coins: z.record(z.string(), z.int()) }),
  ),
  rooms: z.array(roomSchema),
});

type SampleRoom = z.infer<typeof roomSchema>;

const SAMPLES: Record<RulesetId, { name: string }> = {
  'first-quest': firstQuest,
  'rat-hack': ratHack,
  basic,
  'first-edition': firstEdition,
};

export function sampleName(rulesetId: RulesetId): string {
  return SAMPLES[rulesetId].name;
}

/** Builds a sample by the commands that a referee would give, so it is always in the current format. */
export function sampleCampaign(rulesetId: RulesetId, picture: Picture, packIds: readonly string[]): Campaign {
  const sample = sampleSchema.parse(SAMPLES[rulesetId]);
  const history = newHistory(newCampaign(sample.name, rulesetId, packIds));
  const dice = seededDice(1);
  const run = (command: Command): Id => {
    const { change, created } = execute(history.campaign, command, dice);
    if (change) takeStep(history, { kind: 'do', change });
    return created ?? '';
  };

  const addEncounter = (room: SampleRoom, place: Point & { mapId: Id }): Id => {
    const { name, readAloud, secrets: notes, treasure, ambush } = room;
    const id = run({ type: 'encounter/create', name });
    run({
      type: 'encounter/edit',
      id,
      changes: { readAloud, notes, treasure, place, opening: { ambush, chances: {} } },
    });
    for (const { id: monsterId, hitPoints } of room.monsters) {
      run({
        type: 'encounter/add-monsters',
        id,
        monster: bundledMonster(monsterId, rulesetOf(rulesetId).packId),
        count: String(hitPoints.length),
      });
      const group = mustExist(history.campaign.encounters[id]?.groups.at(-1), 'group');
      group.members.forEach(({ id: memberId }, index) => {
        run({ type: 'encounter/edit-member', id, groupId: group.id, memberId, changes: { hp: hitPoints[index] } });
      });
    }
    return id;
  };

  run({ type: 'campaign/set-premise', text: sample.premise });
  run({ type: 'clock/light', name: 'Torch' });
  for (const { line, worn, gear, spells, coins } of sample.party) {
    run({ type: 'party/add', text: line });
    const { id, spells: chosen } = mustExist(Object.values(history.campaign.characters).at(-1), 'character');
    for (const spellId of chosen.prepared) run({ type: 'party/list-spell', id, list: 'prepared', spellId, add: false });
    for (const name of worn) run({ type: 'gear/add', id, name });
    for (const { id: itemId } of history.campaign.characters[id]?.gear ?? [])
      run({ type: 'gear/wear', id, itemId, worn: true });
    for (const name of gear) run({ type: 'gear/add', id, name });
    for (const [coin, count] of Object.entries(coins)) run({ type: 'gear/coins', id, coin, count });
    for (const spellId of spells)
      for (const list of ['known', 'prepared'] as const)
        run({ type: 'party/list-spell', id, list, spellId, add: true });
  }
  const notes = mustExist(
    history.campaign.panels.find(({ content }) => content.kind === 'notes'),
    'panel',
  );
  run({ type: 'screen/write', id: notes.id, text: sample.notes });
  const mapId = run({ type: 'map/add', name: sample.mapName, picture });
  run({ type: 'map/edit', id: mapId, grid: { size: SQUARE_PIXELS } });
  furnishSampleMap(run, mapId);

  const placeAt = ([column, row]: SampleRoom['square']): Point & { mapId: Id } => ({
    mapId,
    x: (column + 0.5) * SQUARE_PIXELS,
    y: (row + 0.5) * SQUARE_PIXELS,
  });
  for (const room of sample.rooms) {
    const { number, name, readAloud, secrets } = room;
    // A guarded room's treasure is its encounter's.
    const treasure = room.monsters.length > 0 ? '' : room.treasure;
    const encounterId = room.monsters.length > 0 ? addEncounter(room, placeAt(room.square)) : null;
    const id = run({
      type: 'room/add',
      room: { number, name, playersName: name, readAloud, secrets, treasure, encounterId, place: placeAt(room.corner) },
    });
    const [trap] = rulesetOf(rulesetId).exploring.traps;
    if (room.trapped && trap) run({ type: 'trap/add', id, trap });
  }
  return history.campaign;
}
