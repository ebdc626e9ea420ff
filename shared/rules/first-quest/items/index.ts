import type { ItemRules } from '../../../items/rules';

export const items: ItemRules = { onDawn: () => undefined };
