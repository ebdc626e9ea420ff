import { describe, expect, it } from 'vitest';
import { statesOf } from '../../../support/casting';
import { homebrew } from '../../../support/table';
import { FirstEditionTable } from './table';

const monster = (name: string, more = {}) =>
  homebrew({
    name,
    armorClass: { descending: 10 },
    hitDice: { count: 3 },
    routines: [[{ name: 'blow', damage: '1d6' }]],
    ...more,
  });

describe('a rule goes by tags and ids, not by names', () => {
  it.each([
    ['Giant crab', {}, 6],
    ['Cave crab', {}, 6],
    ['Hill giant', {}, 10],
    ['Hill giant', { tags: [] }, 6],
    ['Old Tom', { tags: ['giant'] }, 10],
  ])('so a %s with %j hits a dwarf on %i', (name, more, face) => {
    const game = new FirstEditionTable(['Bryn, dwarf fighter 1, 9 hp']).facing(monster(name, more), 9);
    expect(game.needs(game.who(name), game.who('Bryn'))).toBe(face);
  });

  it.each([
    ['Skeleton', { hitDice: { count: 1 } }, 1, 'destroyed'],
    ['Skeleton lord', { hitDice: { count: 10 } }, 19, 'unmoved'],
    ['Skeleton lord', { hitDice: { count: 10 } }, 20, 'turned'],
    ['Old Tom', { hitDice: { count: 10 }, tags: ['undead'], turnedAs: 'skeleton' }, 1, 'destroyed'],
    ['Skeleton', { hitDice: { count: 1 }, tags: [] }, 20, 'unmoved'],
  ])('so a %s with %j, when a level 7 cleric rolls %i, is %s', (name, more, face, outcome) => {
    const game = new FirstEditionTable(['Osk, cleric 7, 30 hp']).facing(monster(name, more), 9);
    game.cast('Osk', 'Turn undead', [name], [face]);
    expect(game.who(name).hp === 0 ? 'destroyed' : 'turned' in statesOf(game, name) ? 'turned' : 'unmoved').toBe(
      outcome,
    );
  });

  it('so a renamed weapon keeps its racial bonus, its speed and its dice against large foes', () => {
    const game = new FirstEditionTable(['Bryn, elf fighter 1, 9 hp'])
      .facing(monster('Brute', { size: 'L' }), 30)
      .give('Bryn', 'long sword', true);
    const { id, gear } = game.who('Bryn');
    game.run({ type: 'gear/edit', id, itemId: gear.at(-1).id, changes: { name: 'Dagger of the Bow' } });
    expect(game.ruleset.derived.profile(game.who('Bryn'))).toMatchObject({
      weaponSpeed: 5,
      attacks: [{ name: 'Dagger of the Bow' }],
    });
    game.type('Bryn', 'attack', [9, 12]);
    expect(game.who('Brute').hp).toBe(18);
  });

  it('so a monster’s spell has its procedure by id, whatever it is called', () => {
    const sleepers = (name: string, spellId?: string) => {
      const { effects } = new FirstEditionTable([]).ruleset.spells.find(({ id }) => id === 'magic-user/sleep');
      const powers = [{ name, spellId, isSpell: true, targets: 'many', tags: [], effects }];
      const party = ['Ash', 'Bryn', 'Cal'];
      const game = new FirstEditionTable(party.map((each) => `${each}, fighter 2, 9 hp`)).facing(
        monster('Witch', { sizeClass: 'medium', powers }),
        9,
      );
      game.cast('Witch', name, party, [1, 1]);
      return party.filter((each) => 'asleep' in statesOf(game, each)).length;
    };
    expect([sleepers('Lullaby', 'magic-user/sleep'), sleepers('Lullaby')]).toEqual([2, 3]);
  });

  it('so a cleric gets no second try at turning under a new name', () => {
    const game = new FirstEditionTable(['Osk, cleric 1, 8 hp']).facing(monster('Bones', { tags: ['undead'] }), 9);
    game.cast('Osk', 'Turn undead', ['Bones'], [1]);
    game.run({ type: 'creature/edit', id: game.who('Osk').id, changes: { name: 'Taper' } });
    game.cast('Taper', 'Turn undead', ['Bones'], [20]);
    expect(statesOf(game, 'Bones')).toEqual({});
  });

  it('so an attack that the referee types has its tags and reach from then on', () => {
    const game = new FirstEditionTable([]).facing(monster('Brute'), 9);
    game.run({ type: 'creature/edit', id: game.who('Brute').id, changes: { routine: [{ name: 'pike' }] } });
    expect(game.who('Brute').routine).toMatchObject([{ tags: ['piercing'], reachFeet: 10 }]);
  });

  it('so a foe that has seen a thief’s trick is not fooled by a new name', () => {
    const game = new FirstEditionTable(
      ['Wick, thief 1, 6 hp, dagger', 'Bryn, fighter 1, 9 hp'],
      ['backstab-in-melee'],
    ).facing(monster('Brute'), 40);
    game.cast('Wick', 'Backstab in melee', ['Brute'], [15, 3]);
    game.run({ type: 'creature/edit', id: game.who('Wick').id, changes: { name: 'Taper' } });
    game.cast('Taper', 'Backstab in melee', ['Brute'], [15, 3]);
    expect(game.who('Brute').hp).toBe(40 - 6 - 3);
  });
});
