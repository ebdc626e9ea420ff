export { GroundBar } from './GroundBar';
export { RankChip } from './RankChip';
export { groundNow, hasRollToMake, moveItems, neededAgainst } from './moves';
