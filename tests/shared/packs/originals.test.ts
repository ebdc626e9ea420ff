import { expect, test } from 'vitest';
import { speciesOf } from '@shared/packs/originals';
import { homebrew } from '../../support/table';

test.each([
  ['Fog giant', 'giant'],
  ['Giant crab', 'crab'],
  ['Crab, Giant', 'crab'],
  ['Dragon (red)', 'dragon'],
  ['Orc chief', 'orc'],
  ['Goblin spider', 'spider'],
  ['Troll of the bridge', 'troll'],
])('a referee’s own %s counts as a %s, until it says what it counts as', (name, species) => {
  expect(speciesOf(homebrew({ name }))).toEqual([species]);
  expect(speciesOf(homebrew({ name, traits: { is: ['plant'] } }))).toEqual([]);
});
