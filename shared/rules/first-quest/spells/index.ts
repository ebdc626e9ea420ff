import type { Spell } from '../../../effects/schema';

export const spells: readonly Spell[] = [];
