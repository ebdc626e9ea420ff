import type { ClassEntry } from '../../../../model/content/class';
import type { TableView } from '../../../api/table';
import { CLASSES, figureTable, type ShownFigure } from '../../../kit/class-tables';

const damageFigure = (key: 'armed' | 'unarmed', name: string): ShownFigure<ClassEntry> => ({
  ...{ key, name, type: 'dice' },
  read: ({ damage }) => damage?.[key],
  write: ({ damage }, value) => ({ damage: damage && { ...damage, [key]: String(value ?? 0) } }),
});

export const CLASS_TABLES: readonly TableView[] = [
  figureTable(
    CLASSES,
    { id: 'class-damage', name: 'Damage by class', usedBy: 'characters’ damage' },
    [damageFigure('armed', 'Armed'), damageFigure('unarmed', 'Not')],
    ({ damage }) => damage,
  ),
];
