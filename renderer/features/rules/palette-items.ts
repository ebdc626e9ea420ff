import { entriesOf } from '@shared/engine/exploring/reference';
import { cellText } from '@shared/engine/tables/table';
import type { Encounters } from '@shared/model/content/table';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { sendRoll } from '../../state/requests';
import { showOverlay } from '../../state/view';
import type { PaletteItem } from '../feature';
import { EntryDialog } from './EntryCard';
import { TableDialog } from './TableDialog';

const known = new WeakMap<Ruleset, PaletteItem[]>();

/** Rules by title, cached for each ruleset. Tables and magic items have palette items of their own. */
export function rulePaletteItems(rules: Ruleset): PaletteItem[] {
  const magic = new Set(rules.items.magicNames);
  const items =
    known.get(rules) ??
    entriesOf(rules)
      .filter(({ table, title }) => !table && !magic.has(title.toLowerCase()))
      .map((entry): PaletteItem => ({
        label: entry.title,
        hint: entry.section,
        icon: entry.spell ? 'spell-book' : 'open-book',
        words: entry.spell ? 'spell' : `rule ${entry.words ?? ''}`,
        act: () => showOverlay(EntryDialog, { entry }),
      }));
  known.set(rules, items);
  return items;
}

function wordsFor({ kind, terrain = [] }: Encounters): string {
  return kind === 'sub-table' ? '' : `random ${kind} encounters ${terrain.join(' ')}`;
}

export function tableItems({ tables }: Ruleset): PaletteItem[] {
  return tables.flatMap(({ id, title, dice, rows, encounters }): PaletteItem[] => [
    {
      label: title,
      hint: 'Table',
      icon: 'open-book',
      // A monster's name would find dozens of encounter tables.
      words: encounters ? wordsFor(encounters) : rows.flatMap(({ cells }) => cells.map(cellText)).join(' '),
      act: () => showOverlay(TableDialog, { tableId: id }),
    },
    ...(dice
      ? [
          {
            label: `Roll on ${title}`,
            hint: dice,
            words: encounters && wordsFor(encounters),
            act: () => sendRoll({ type: 'roll/table', tableId: id }),
          },
        ]
      : []),
  ]);
}
