import { atLevel } from '../../../../engine/party/classes';
import type { ClassEntry } from '../../../../model/content/class';
import type { TableView } from '../../../api/table';
import { asNumbers, CLASSES, figureTable, type ShownFigure, withLevel } from '../../../kit/class-tables';

function figuresAt(level: number): ShownFigure<ClassEntry> {
  // A list's last figure applies to all higher levels, so the next level is written out to keep it unchanged.
  const edited = (list: number[] = [], figure?: number): number[] => {
    const last = list.at(-1) ?? 20;
    const padded = withLevel(list, level + 1, atLevel(list, level + 1) ?? last, last);
    return figure === undefined ? list : withLevel(padded, level, figure, last);
  };
  return {
    key: String(level),
    name: String(level),
    type: 'numbers',
    read: ({ thac0, save }) => [atLevel(thac0, level) ?? 20, atLevel(save, level) ?? 20],
    write(entry, value) {
      const [thac0, save] = asNumbers(value);
      return { thac0: edited(entry.thac0, thac0), save: edited(entry.save, save) };
    },
  };
}

export const CLASS_TABLES: readonly TableView[] = [
  figureTable(
    CLASSES,
    {
      id: 'classes',
      name: 'THAC0 / save by class',
      heading: 'Level',
      usedBy: 'characters’ attacks and saves',
      filledIn: true,
    },
    [1, 2, 3].map(figuresAt),
    ({ thac0, save }) => thac0 && save,
  ),
];
