import { idAt, vocabularyWith } from '@shared/packs/vocabulary';
import { changeEach, inSteps, isJson, type Migration, type Path } from './migration';

function isHeldCondition(path: Path): boolean {
  return path.at(-1) === 'leftBy' || (path.at(-1) === 'name' && path.at(-3) === 'conditions');
}

/** A spell in the casting was known by the name of its caster's condition. */
const castingTags = changeEach(
  (path) => path.at(-2) === 'conditions',
  (value) =>
    isJson(value) && String(value.name).startsWith('casting ') && value.holderId
      ? { ...value, tags: ['casting'] }
      : value,
);

/** A condition or tag was stored as it was typed or imported. Now "paralyzed" is stored as "paralysed". */
const knownWords = changeEach(
  () => true,
  (value, path) => {
    if (typeof value !== 'string') return value;
    return isHeldCondition(path) ? (vocabularyWith().conditions.get(value.toLowerCase()) ?? value) : idAt(path, value);
  },
);

export const conditionNames: Migration = inSteps([castingTags, knownWords]);
