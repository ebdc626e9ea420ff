export { Line, LogPanel, TABLE_DICE_FIELD } from './LogPanel';
