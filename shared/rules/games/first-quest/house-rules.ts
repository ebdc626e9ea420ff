import type { HouseRule } from '../../api/game';

/** The game has no optional rules. A referee's own rules still apply to it. */
export const HOUSE_RULES: readonly HouseRule[] = [];
