import { describe, expect, test } from 'vitest';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { Skirmish } from '../../support/games';
import { homebrew } from '../../support/table';

describe.each(RULESET_IDS)('in %s', (rulesetId) => {
  const { conditions } = rulesetOf(rulesetId);

  test('a condition does something as it runs out exactly when its entry names a procedure or a next stage', () => {
    const ids = (matches) => conditions.filter(matches).map(({ id }) => id);
    expect(ids(({ onExpiry }) => onExpiry)).toEqual(ids(({ procedure, next }) => procedure ?? next));
  });

  test('a slip for a condition is questioned, and another word is not', () => {
    const game = new Skirmish(rulesetId);
    const isQuestioned = (name) =>
      game
        .run({ type: 'creature/afflict', ids: [game.who('Bryn').id], name, rounds: null })
        .some((line) => line.warning);
    expect(['paralised', 'Paralyzed', 'on the chandelier'].map(isQuestioned)).toEqual([true, false, false]);
  });

  test('every alias of a condition gives that condition, and ends it', () => {
    const game = new Skirmish(rulesetId);
    const ids = [game.who('Bryn').id];
    for (const { id, aliases = [] } of conditions) {
      for (const name of aliases) {
        game.run({ type: 'creature/afflict', ids, name, rounds: null });
        expect(game.has('Bryn')).toEqual([id]);
        game.run({ type: 'creature/relieve', ids, name });
        expect(game.has('Bryn')).toEqual([]);
      }
    }
  });
});

test.each([
  ['metal warming', ['metal hot', 'metal searing', 'metal still hot'], [0, 2, 4, 4, 4, 2]],
  ['metal cooling', ['metal icy', 'metal freezing', 'metal still icy'], [0, 2, 2, 2, 2, 2]],
])('%s passes through its stages, each with its own damage', (first, [early, middle, late], damage) => {
  const game = new Skirmish('first-edition');
  game.type('Bryn', `${first} 1`);
  const rounds = damage.map(() => {
    const before = game.who('Bryn').hp;
    game.run({ type: 'clock/pass-round' }, [2, 2]);
    return { held: game.has('Bryn'), lost: before - game.who('Bryn').hp };
  });
  expect(rounds.map(({ held }) => held)).toEqual([[early], [middle], [middle], [middle], [late], []]);
  expect(rounds.map(({ lost }) => lost)).toEqual(damage);
});

test.each([
  [[], true],
  [['silver'], false],
])('a power’s roll to hit has the tags %j that it states, and none from its name', (tags, hits) => {
  const powers = [{ name: 'Silver touch', effects: [{ tags, attackRoll: true, damage: '1' }] }];
  const traits = { modifiers: [{ on: 'armor', value: 10, when: ['silver'] }] };
  const game = new Skirmish('first-quest').facing(homebrew({ powers, traits, armorClass: { descending: 9 } }), 2);
  game.cast('Raider 1', 'Silver touch', ['Raider 2'], [15]);
  expect(game.events('attack')).toMatchObject([{ success: hits }]);
});
