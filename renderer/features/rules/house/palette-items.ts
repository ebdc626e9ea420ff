import type { Campaign } from '@shared/model/campaign/campaign';
import type { OwnRuleKind } from '@shared/model/campaign/own-rules';
import { KIND_NAMES } from '@shared/rules/house/describe';
import { listRuleLines, searchTextOf } from '@shared/rules/house/lines';
import { gameOf } from '@shared/rules/registry';
import { actionItem, type PaletteItem } from '../../feature';
import { importRules } from './ImportDialog';
import { writeRule } from './RuleEditor';
import { exportHandout, exportRules, proposeChange, showHouseRules, switchRule } from './actions';

export function housePaletteItems(campaign: Campaign): PaletteItem[] {
  return [
    actionItem('House rules', () => showHouseRules()),
    ...listRuleLines(campaign).flatMap((line): PaletteItem[] => [
      {
        label: line.label,
        hint: `House rule, ${line.on ? 'on' : 'off'} · ${line.source}`,
        icon: 'open-book',
        words: searchTextOf({ ...line, effect: '' }),
        act: () => showHouseRules(line.label),
      },
      {
        label: `Switch ${line.on ? 'off' : 'on'} ${line.label}`,
        hint: line.source,
        act: () => switchRule(line.key, !line.on),
      },
    ]),
    ...gameOf(campaign.rulesetId)
      .presets.filter(({ ruleIds }) => ruleIds.length > 0)
      .map(({ label, ruleIds }) => actionItem(`Use the preset ${label}`, () => proposeChange({ on: [...ruleIds] }))),
    ...Object.entries(KIND_NAMES).map(([kind, label]) =>
      actionItem(`New house rule: ${label.toLowerCase()}`, () => writeRule(kind as OwnRuleKind)),
    ),
    actionItem('Import house rules', importRules),
    actionItem('Export house rules as a file', exportRules),
    actionItem('Export house rules as a PDF handout', exportHandout),
  ];
}
