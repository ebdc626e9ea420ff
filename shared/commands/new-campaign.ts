import { FIRST_LEAF } from '../engine/screen/leaves';
import { type Campaign, campaignSchema } from '../model/campaign/campaign';
import type { PanelContent } from '../model/campaign/panels';
import type { RulesetId } from '../model/ruleset-ids';
import { rulesetOf } from '../rules/registry';

const FIRST_MORNING = 9 * 3600;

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
      ...contents.map((content, index) => ({ id: String(index + 1), content })),
      ...aids.map((content, index) => ({ id: `${FIRST_LEAF.id}.${index + 1}`, content })),
    ],
  });
}
