import { type Campaign, newCampaign } from '@shared/campaign/campaign';
import type { Command } from '@shared/campaign/commands';
import { found } from '@shared/campaign/commands/command';
import { execute } from '@shared/campaign/execute';
import { type Id, side } from '@shared/campaign/fields';
import { newLedger, takeStep } from '@shared/campaign/ledger';
import { seededDice } from '@shared/dice/source';
import type { Picture } from '@shared/map/schema';
import { RULESET_IDS } from '@shared/rules/registry';
import { z } from 'zod';
import sample from '../../assets/samples/tallow-undercroft.json';
import { bundledPack } from './packs';

export const SAMPLE_NAME = sample.name;

/** Builds the sample by the commands that a referee would give, so it is always in the current format. */
export function sampleCampaign(picture: Picture, packIds: readonly string[]): Campaign {
  const ledger = newLedger(newCampaign(sample.name, z.enum(RULESET_IDS).parse(sample.rulesetId), packIds));
  const dice = seededDice(1);
  const run = (command: Command): Id => {
    const { change, created } = execute(ledger.campaign, command, dice);
    if (change) takeStep(ledger, { kind: 'do', change });
    return created ?? '';
  };
  const { monsters } = bundledPack();

  run({ type: 'party/add', text: sample.party.join('\n') });
  run({ type: 'clock/light', name: sample.light });
  const notes = found(
    ledger.campaign.panels.find(({ content }) => content.kind === 'notes'),
    'panel',
  );
  run({ type: 'screen/write', id: notes.id, text: sample.notes });
  const mapId = run({ type: 'map/add', name: sample.mapName, picture });
  run({ type: 'map/edit', id: mapId, grid: { size: sample.squareSize } });

  for (const { name, square, ambush, readAloud, notes, treasure, monsters: kinds } of sample.encounters) {
    const id = run({ type: 'encounter/create', name });
    const [x = 0, y = 0] = square.map((index) => (index + 0.5) * sample.squareSize);
    const opening = { ambush: side.nullable().parse(ambush), chances: {} };
    run({ type: 'encounter/edit', id, changes: { readAloud, notes, treasure, opening, place: { mapId, x, y } } });
    for (const kind of kinds) {
      const monster = found(
        monsters.find((listed) => listed.id === kind.id),
        'monster',
      );
      run({ type: 'encounter/add-monsters', id, monster, count: String(kind.hitPoints.length) });
      const group = found(ledger.campaign.encounters[id]?.groups.at(-1), 'group');
      group.members.forEach((member, index) => {
        run({
          type: 'encounter/edit-member',
          id,
          groupId: group.id,
          memberId: member.id,
          changes: { hp: kind.hitPoints[index] },
        });
      });
    }
  }
  return ledger.campaign;
}
