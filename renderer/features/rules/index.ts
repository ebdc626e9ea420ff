import { rulesOf } from '@shared/rules/registry';
import type { AppFeature } from '../feature';
import { RulesView } from './RulesView';
import { resumeRule } from './house/RuleEditor';
import { housePaletteItems } from './house/palette-items';
import { rulePaletteItems, tableItems } from './palette-items';

export { contentOf, EntryBody } from './EntryCard';
export { RuleTableView, TableTitle } from './RuleTableView';
export { showHouseRules } from './house/actions';

export const rulesFeature = {
  place: { name: 'Rules', View: RulesView },
  paletteItems: (campaign) => [
    ...rulePaletteItems(rulesOf(campaign)),
    ...housePaletteItems(campaign),
    ...tableItems(rulesOf(campaign)),
  ],
  drafts: { rule: resumeRule },
} satisfies AppFeature;
