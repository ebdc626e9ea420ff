import { expect, test } from 'vitest';
import { isNameOf } from '@shared/packs/search';
import { homebrew } from '../../support/table';

test.each([
  ['Gnoll', 'troll', false],
  ['Boar', 'bears', false],
  ['Skeleton', 'undead', false],
  ['Skeleton', 'skeltons', true],
  ['Goblin', 'gob', true],
  ['Orc', 'orcs', true],
  ['Rat, Giant', 'giant rats', true],
  ['Lizard Man', 'lizardmen', true],
])('%s is named by "%s": %s', (name, typed, named) => {
  expect(isNameOf(homebrew({ name }), typed)).toBe(named);
});
