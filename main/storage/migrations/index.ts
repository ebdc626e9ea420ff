import { attemptKeys } from './attempt-keys';
import { conditionNames } from './condition-names';
import { itemFields } from './items';
import { inSteps, type Migration } from './migration';
import { monsterFields } from './monsters';
import { powerFields } from './power-fields';
import { tableEdits } from './table-edits';

/** Each step leaves alone whatever is already in format 2, since a later journal may follow an earlier backup. */
const TO_FORMAT_2: readonly Migration[] = [
  itemFields,
  powerFields,
  conditionNames,
  monsterFields,
  tableEdits,
  attemptKeys,
];

/** The first leads from format 1 to format 2, and so on. */
export const MIGRATIONS: readonly Migration[] = [inSteps(TO_FORMAT_2)];
