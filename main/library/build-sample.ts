import { mustExist } from '@shared/base/errors';
import type { Command } from '@shared/commands';
import { execute } from '@shared/commands/execute';
import { newCampaign } from '@shared/commands/new-campaign';
import { seededDice } from '@shared/dice/source';
import { withChoices } from '@shared/engine/monsters/variants';
import type { Point } from '@shared/geometry/shapes';
import type { Campaign } from '@shared/model/campaign/campaign';
import { newHistory, takeStep } from '@shared/model/campaign/history';
import type { Picture } from '@shared/model/campaign/map';
import type { Id } from '@shared/model/fields';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { bandsIn, namesOf } from '@shared/packs/bands';
import { bundledMonster, bundledMonsters } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';
import { furnishSampleMap } from '../maps/sample-map';
import { type SampleMember, type SampleRoom, sampleSchema } from './sample-schema';

const SQUARE_PIXELS = 64;

/** The two JSON files of a sample, not yet checked. */
export interface SampleFiles {
  readonly adventure: { readonly name: string };
  readonly map: unknown;
}

interface Builder {
  readonly campaign: () => Campaign;
  /** Gives the id of what the command made. */
  readonly run: (command: Command) => Id;
}

function addCharacter({ campaign, run }: Builder, member: SampleMember): void {
  run({ type: 'party/add', text: member.line });
  const { id, spells: usual } = mustExist(Object.values(campaign().characters).at(-1), 'character');
  const carried = (): Campaign['characters'][Id]['gear'] => campaign().characters[id]?.gear ?? [];
  const addIdentified = (names: readonly string[]): void => {
    for (const name of names) run({ type: 'gear/add', id, name });
    for (const item of carried()) if (item.face) run({ type: 'gear/disguise', id, itemId: item.id, face: '' });
  };

  for (const spellId of usual.prepared) run({ type: 'party/list-spell', id, list: 'prepared', spellId, add: false });
  addIdentified(member.worn);
  for (const { id: itemId } of carried()) run({ type: 'gear/wear', id, itemId, worn: true });
  addIdentified(member.identified);
  for (const name of member.gear) run({ type: 'gear/add', id, name });
  for (const [coin, count] of Object.entries(member.coins)) run({ type: 'gear/coins', id, coin, count });
  for (const spellId of member.spells)
    for (const list of ['known', 'prepared'] as const) run({ type: 'party/list-spell', id, list, spellId, add: true });
}

function placeAt(mapId: Id, [column, row]: SampleRoom['square']): Point & { mapId: Id } {
  return { mapId, x: (column + 0.5) * SQUARE_PIXELS, y: (row + 0.5) * SQUARE_PIXELS };
}

function addEncounter({ campaign, run }: Builder, room: SampleRoom, mapId: Id): Id {
  const { name, readAloud, secrets: notes, treasure, ambush, feet } = room;
  const id = run({ type: 'encounter/create', name });
  const place = placeAt(mapId, room.square);
  const opening = { ambush, chances: {}, ...(feet && { feet }) };
  run({ type: 'encounter/edit', id, changes: { readAloud, notes, treasure, place, opening } });
  const groups = (): Campaign['encounters'][Id]['groups'] => campaign().encounters[id]?.groups ?? [];
  for (const { id: monsterId, choices, hitPoints, count = hitPoints.length, names, routine } of room.monsters) {
    const monster = withChoices(bundledMonster(monsterId, rulesetOf(campaign().rulesetId).packId), choices);
    const before = groups().length;
    run({ type: 'encounter/add-monsters', id, monster, count: String(count) });
    const { id: groupId, members } = mustExist(groups()[before], 'group');
    if (routine) run({ type: 'encounter/arm-group', id, groupId, routine });
    members.slice(0, Math.max(hitPoints.length, names.length)).forEach(({ id: memberId }, index) => {
      const changes = { hp: hitPoints[index], name: names[index] };
      run({ type: 'encounter/edit-member', id, groupId, memberId, changes });
    });
  }
  return id;
}

function addRoom(builder: Builder, room: SampleRoom, mapId: Id): void {
  const { campaign, run } = builder;
  const { number, name, readAloud, secrets, hoard } = room;
  const encounterId = room.monsters.length > 0 ? addEncounter(builder, room, mapId) : null;
  // A guarded room's treasure is its encounter's.
  const treasure = encounterId === null ? room.treasure : '';
  const place = placeAt(mapId, room.corner);
  const id = run({
    type: 'room/add',
    room: { number, name, playersName: name, readAloud, secrets, treasure, encounterId, place },
  });
  const usualTraps = room.trapped ? rulesetOf(campaign().rulesetId).exploring.traps.slice(0, 1) : [];
  for (const trap of [...usualTraps, ...room.traps]) run({ type: 'trap/add', id, trap });
  if (!hoard) return;
  const hoardId = run({ type: 'treasure/roll', types: '', name: hoard.name });
  for (const thing of hoard.holds) run({ type: 'gear/add', id: hoardId, name: thing });
  run({ type: 'room/keep-hoard', id, hoardId, kept: true });
}

/** Builds a sample by the commands that a referee would give, so it is always in the current format. */
export function buildSample(
  files: SampleFiles,
  rulesetId: RulesetId,
  picture: Picture,
  packIds: readonly string[],
): Campaign {
  const sample = sampleSchema.parse(files.adventure);
  const history = newHistory(newCampaign(sample.name, rulesetId, packIds));
  const dice = seededDice(1);
  const run = (command: Command): Id => {
    const { change, created } = execute(history.campaign, command, dice);
    if (change) takeStep(history, { kind: 'do', change });
    return created ?? '';
  };
  const builder: Builder = { campaign: () => history.campaign, run };

  run({ type: 'campaign/set-premise', text: sample.premise });
  run({ type: 'clock/light', name: 'Torch' });
  for (const member of sample.party) addCharacter(builder, member);
  const notes = mustExist(
    history.campaign.panels.find(({ content }) => content.kind === 'notes'),
    'panel',
  );
  run({ type: 'screen/write', id: notes.id, text: sample.notes });
  const mapId = run({ type: 'map/add', name: sample.mapName, picture });
  run({ type: 'map/edit', id: mapId, grid: { size: SQUARE_PIXELS } });
  furnishSampleMap(run, mapId, files.map, Object.keys(history.campaign.characters));
  for (const room of sample.rooms) addRoom(builder, room, mapId);
  if (sample.wandering) {
    const { title, dice: die, rows } = sample.wandering;
    const names = namesOf(bundledMonsters(rulesetOf(rulesetId).packId));
    const monsters = rows.flatMap((row) => bandsIn(row, names).map(({ monster }) => monster));
    const tableId = run({ type: 'table/add', title, text: [die, ...rows].join('\n'), monsters });
    run({ type: 'wandering/set', changes: { tableId } });
  }
  return history.campaign;
}
