export { AimBar } from './AimBar';
export { castOrUse, openPower } from './UseDialog';
