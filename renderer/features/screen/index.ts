export { ComingUp } from './ComingUp';
export { Exploring } from './Exploring';
export { Screen } from './Screen';
export { WanderersBar } from './WanderersBar';
