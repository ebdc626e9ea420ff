import { mergeContent } from '../../packs/merge';
import type { House } from '../api/game';

export const BY_THE_BOOK: House = {
  content: mergeContent([]),
  printedItems: [],
  on: () => false,
  table: ((printed: unknown) => printed) as House['table'],
  thing: (printed) => printed,
  deadAt: (printed) => printed,
  deathNote: '',
  modifiersFor: () => [],
  criticals: [],
  fumbles: [],
  initiative: undefined,
};
