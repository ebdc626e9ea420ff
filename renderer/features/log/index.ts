export { Line } from './Line';
export { LogPanel, TABLE_DICE_FIELD } from './LogPanel';
