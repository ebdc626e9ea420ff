import { FIRST_LEAF } from '../engine/screen/leaves';
import { type Campaign, campaignSchema } from '../model/campaign/campaign';
import type { PanelContent } from '../model/campaign/panels';
import type { RulesetId } from '../model/ruleset-ids';
import { rulesetOf } from '../rules/registry';

const FIRST_MORNING = 9 * 3600;

/** Each first panel has a column, so that it lies in the same place in the window and on paper. */
const COLUMNS: Partial<Record<PanelContent['kind'], number>> = {
  ...{ table: 0, notes: 1, conditions: 1, dice: 1 },
  ...{ 'coming-up': 2, exploring: 2, round: 2, party: 3, turns: 3 },
};

export function newCampaign(name: string, rulesetId: RulesetId, packIds: readonly string[]): Campaign {
  const { firstTables, exploring } = rulesetOf(rulesetId);
  const contents: PanelContent[] = [
    ...firstTables.map((tableId) => ({ kind: 'table' as const, tableId })),
    { kind: 'coming-up' },
    { kind: 'exploring' },
    { kind: 'party' },
    { kind: 'notes', text: '' },
  ];
  const aids: PanelContent[] = [
    { kind: 'conditions' },
    { kind: 'table', tableId: exploring.wanderingTableId },
    ...(['round', 'turns', 'dice'] as const).map((kind) => ({ kind })),
  ];
  return campaignSchema.parse({
    name,
    rulesetId,
    lastId: contents.length,
    packIds: [...packIds],
    clock: FIRST_MORNING,
    light: null,
    characters: {},
    encounters: {},
    fights: {},
    activeFightId: null,
    victories: {},
    panels: [
      ...contents.map((content, index) => ({ id: String(index + 1), content, column: COLUMNS[content.kind] })),
      ...aids.map((content, index) => ({
        id: `${FIRST_LEAF.id}.${index + 1}`,
        content,
        column: COLUMNS[content.kind],
      })),
    ],
  });
}
