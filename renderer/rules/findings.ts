import { entriesOf } from '@shared/adventure/reference';
import type { Ruleset } from '@shared/rules/ruleset';
import type { Finding } from '../shell/finding';
import { showOverlay } from '../state/view';
import { EntryDialog } from './EntryCard';

const known = new WeakMap<Ruleset, Finding[]>();

/** By title alone, and listed once, since Ctrl+K asks at every keystroke. The shell lists the tables. */
export function ruleFindings(rules: Ruleset): Finding[] {
  const findings =
    known.get(rules) ??
    entriesOf(rules)
      .filter(({ table }) => !table)
      .map((entry): Finding => ({
        label: entry.title,
        hint: entry.section,
        icon: entry.spell ? 'spell-book' : 'open-book',
        words: entry.spell ? 'spell' : 'rule',
        act: () => showOverlay(EntryDialog, { entry }),
      }));
  known.set(rules, findings);
  return findings;
}
