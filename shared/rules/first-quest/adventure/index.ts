import type { AdventureRules } from '../../../adventure/rules';

export const adventure: AdventureRules = { reference: [] };
