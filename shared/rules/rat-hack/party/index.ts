import type { PartyRules } from '../../../party/rules';

export const party: PartyRules = {
  slotsOf: () => [],
  prepares: () => true,
  loseLevel: (_scene, character) => void character.level--,
  onDawn: () => undefined,
};
