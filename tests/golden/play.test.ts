import { describe, expect, test } from 'vitest';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { campaignsOf } from './campaigns';
import * as SUBJECTS from './cases';

// Seeded play, compared with the files in recorded/. A refactoring must leave them as they are.
// Run one part with `-t spells` or `-t "spells basic"`. Where a rule is meant to change, add `-u` and read the diff.

const made = new Map();

/** One line for each case, sorted by name. Under house rules, only the cases that differ from the book are listed. */
function record(game: string, casesOf) {
  if (!made.has(game)) made.set(game, campaignsOf(game));
  const played = made.get(game).map((house) => ({ name: house.name, cases: new Map(casesOf(house)) }));
  const [book] = played;
  expect(book.cases.size).toBeGreaterThan(0);
  const lines = played.flatMap((house) =>
    [...house.cases.keys()]
      .sort()
      .filter((name) => house === book || house.cases.get(name) !== book.cases.get(name))
      .map((name) => `${house === book ? '' : `[${house.name}] `}${name}: ${house.cases.get(name)}\n`),
  );
  return lines.join('');
}

// First edition's lists take half a minute, so only `npm run test:full` plays them.
const isLong = (subject, game) => game === 'first-edition' && ['spells', 'items'].includes(subject);

describe.each(Object.keys(SUBJECTS))('%s', (subject) => {
  test.each(RULESET_IDS.filter((game) => process.env.LANTHORN_LONG_TESTS || !isLong(subject, game)))('%s', (game) =>
    expect(record(game, SUBJECTS[subject])).toMatchFileSnapshot(`recorded/${subject}/${game}.txt`),
  );
});

// This takes over a minute, so only `npm run test:full` runs it. Run it after any change to the simulator.
test.runIf(process.env.LANTHORN_LONG_TESTS).each(RULESET_IDS)('a hundred simulated fights of each kind: %s', (game) =>
  expect(record(game, (house) => SUBJECTS.simulator(house, true))).toMatchFileSnapshot(
    `recorded/simulator-long/${game}.txt`,
  ),
);
