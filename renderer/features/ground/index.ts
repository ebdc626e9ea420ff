export { GroundBar } from './GroundBar';
export { RankChip } from './RankChip';
export { hasRollToMake, moveItems, neededAgainst } from './moves';
