export { ClassEntryForm } from './ClassEntryForm';
export { CastingFields, ExperienceField } from './level-fields';
export { RaceEntryForm } from './RaceEntryForm';
