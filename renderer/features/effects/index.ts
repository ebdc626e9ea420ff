export { Effects } from './EffectForm';
export { ConditionForm } from './ConditionForm';
export { SpellForm, SpellEffectsForm } from './SpellForm';
export { TraitsForm } from './TraitsForm';
export { NatureForm } from './NatureForm';
export { PowerForm, PowersForm } from './PowersForm';
export { OtherNames } from './word-inputs';
