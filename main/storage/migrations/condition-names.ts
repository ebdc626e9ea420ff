import { idAt, vocabularyWith } from '@shared/packs/vocabulary';
import { changeEach, type Migration, type Path } from './migration';

function isHeldCondition(path: Path): boolean {
  return path.at(-1) === 'leftBy' || (path.at(-1) === 'name' && path.at(-3) === 'conditions');
}

/** A condition or tag was stored as it was typed or imported. Now "paralyzed" is stored as "paralysed". */
export const conditionNames: Migration = changeEach(
  () => true,
  (value, path) => {
    if (typeof value !== 'string') return value;
    return isHeldCondition(path) ? (vocabularyWith().conditions.get(value.toLowerCase()) ?? value) : idAt(path, value);
  },
);
