import { entriesOf } from '@shared/engine/exploring/reference';
import type { Ruleset } from '@shared/rules/api/ruleset';
import type { PaletteItem } from '../../shell/finding';
import { showOverlay } from '../../state/view';
import { EntryDialog } from './EntryCard';

const known = new WeakMap<Ruleset, PaletteItem[]>();

/** By title alone, and listed once, since Ctrl+K asks at every keystroke. Tables and magic items are listed by others. */
export function ruleFindings(rules: Ruleset): PaletteItem[] {
  const magic = new Set(rules.items.magicNames);
  const findings =
    known.get(rules) ??
    entriesOf(rules)
      .filter(({ table, title }) => !table && !magic.has(title.toLowerCase()))
      .map((entry): PaletteItem => ({
        label: entry.title,
        hint: entry.section,
        icon: entry.spell ? 'spell-book' : 'open-book',
        words: entry.spell ? 'spell' : 'rule',
        act: () => showOverlay(EntryDialog, { entry }),
      }));
  known.set(rules, findings);
  return findings;
}
