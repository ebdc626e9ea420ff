export { Effects } from './EffectForm';
export { Measures } from './Measures';
export { NatureForm, PowerForm, PowersForm } from './PowersForm';
