import { expect, test } from 'vitest';
import { chanceOfLeader, timesDue } from '@shared/engine/monsters/leaders';
import { asChosen, withChoices } from '@shared/engine/monsters/variants';
import { specimenOf } from '@shared/model/campaign/encounter';
import { bundledMonster } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';
import { FirstEditionTable } from './table';

const monster = (id: string) => bundledMonster(id, 'first-edition');
const facing = (id: string, hp: number) =>
  new FirstEditionTable(['Bryn, fighter 9, 80 hp, long sword']).facing(id, hp).rolling(1, 6);
const leadersOf = (id: string, size: number, name: RegExp, inLair = false) =>
  monster(id).leaders.filter((leader) => name.test(leader.name ?? '') && timesDue(leader, size, inLair) > 0);

test('a band of bandits has one chief, whose level goes by its size', () => {
  const levels = (size: number) => leadersOf('bandit', size, /chief/).map(({ changes }) => changes.hitDice.count);
  expect([6, 99, 100, 150, 151].map(levels)).toEqual([[], [8], [9], [9], [10]]);
});

test('the chance of a bandit wizard grows by a quarter for every fifty', () => {
  const chances = (size: number) => leadersOf('bandit', size, /wizard/).map((each) => chanceOfLeader(each, size));
  expect([49, 50, 149, 300].map(chances)).toEqual([[], [25], [50], [100]]);
});

test('no orc lair has both a shaman and a witch doctor', () => {
  for (let size = 30; size <= 300; size++) expect(leadersOf('orc', size, /shaman|witch/, true)).toHaveLength(1);
});

test('a spirit troll’s bite adds the hit points that it has now', () => {
  const game = facing('spirit-troll', 38);
  game.runThrough({ type: 'turn/attack', ids: [game.who('Spirit troll').id], ruling: {} }, [19, 4, 1, 1]);
  expect(game.who('Bryn').hp).toBe(80 - 42);
});

test.each([
  ['vrock', 'fire', 10],
  ['vrock', 'acid', 20],
  ['barbed-devil', 'fire', 0],
  ['barbed-devil', 'cold', 10],
  ['barbed-devil', 'electricity', 20],
])('a %s takes from 20 points of %s %i', (id, harm, taken) => {
  const game = facing(id, 40);
  game.type(monster(id).name, `20 ${harm}`);
  expect(40 - game.who(monster(id).name).hp).toBe(taken);
});

test('an elf of the bestiary resists a charm nine times in ten', () => {
  const game = facing('elf', 5);
  const saves = (faces: number[]) =>
    game.ruleset.combat.rollSave(
      { dice: { roll: () => faces.shift() }, rollerDice: { roll: () => faces.shift() }, rules: game.ruleset },
      game.who('Elf'),
      { name: 'charm', tags: ['charm', 'spell'], source: null, bonus: 0 },
      {},
    );
  expect([saves([90, 1]), saves([91, 1])]).toEqual([true, false]);
});

test('a dragon’s worth follows its size and its age', () => {
  const worth = (...choices: string[]) =>
    rulesetOf('first-edition').experience.forMonster(
      specimenOf(asChosen(withChoices(monster('red-dragon'), [...choices, 'without spells']))),
    );
  expect(worth('ancient', 'huge') - worth('very young', 'huge')).toBe(
    77 * monster('red-dragon').variants[1].choices[2].changes.xpPerHp,
  );
  expect(worth('adult', 'small')).toBeLessThan(worth('adult', 'average'));
});
