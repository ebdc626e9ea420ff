export { Effects } from './EffectForm';
export { NatureForm, PowerForm, PowersForm } from './PowersForm';
