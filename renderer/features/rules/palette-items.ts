import { entriesOf } from '@shared/engine/exploring/reference';
import { cellText } from '@shared/engine/tables/table';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { sendRoll } from '../../state/requests';
import { showOverlay } from '../../state/view';
import type { PaletteItem } from '../feature';
import { EntryDialog } from './EntryCard';
import { TableDialog } from './TableDialog';

const known = new WeakMap<Ruleset, PaletteItem[]>();

/** By title alone, and listed once, since Ctrl+K asks at every keystroke. Tables and magic items are listed by others. */
export function rulePaletteItems(rules: Ruleset): PaletteItem[] {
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

export function tableItems({ tables }: Ruleset): PaletteItem[] {
  return tables.flatMap(({ id, title, dice, rows }): PaletteItem[] => [
    {
      label: title,
      hint: 'Table',
      icon: 'open-book',
      words: rows.flatMap(({ cells }) => cells.map(cellText)).join(' '),
      act: () => showOverlay(TableDialog, { tableId: id }),
    },
    ...(dice
      ? [{ label: `Roll on ${title}`, hint: dice, act: () => sendRoll({ type: 'roll/table', tableId: id }) }]
      : []),
  ]);
}
