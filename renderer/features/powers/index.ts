export { AimBar } from './AimBar';
export { castOrUse } from './UseDialog';
