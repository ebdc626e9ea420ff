import { expect, test } from 'vitest';
import { statesOf } from '../../../support/casting';
import { FirstEditionTable } from './table';

const facing = (id: string, hp = 30) =>
  new FirstEditionTable(['Bryn, fighter 3, 60 hp, long sword']).facing(id, hp).rolling(1, 6);
const attack = (game: FirstEditionTable, name: string, faces: number[]) =>
  game.runThrough({ type: 'turn/attack', ids: [game.who(name).id], ruling: {} }, faces);

function hpAfter(id: string, name: string, harm: string): number {
  const game = facing(id);
  game.type(name, harm);
  return game.who(name).hp;
}

test('a stirge hits armour class 10 on a 5, as a monster of 4 hit dice does', () => {
  const left = (face: number) => {
    const game = facing('stirge');
    attack(game, 'Stirge', face === 5 ? [face, 2, 1] : [face]);
    return game.who('Bryn').hp;
  };
  expect([left(5), left(4)]).toEqual([58, 60]);
});

test('lightning does nothing to a gelatinous cube, but fire does', () => {
  expect(hpAfter('gelatinous-cube', 'Gelatinous cube', '10 electricity')).toBe(30);
  expect(hpAfter('gelatinous-cube', 'Gelatinous cube', '10 fire')).toBe(20);
});

test('a plain sword cannot hurt an elemental', () => {
  const game = facing('air-elemental');
  attack(game, 'Bryn', [20, 8]);
  expect(game.who('Air elemental').hp).toBe(30);
});

test('an annis holds only one whom all three attacks hit', () => {
  const states = (faces: number[]) => {
    const game = facing('annis');
    attack(game, 'Annis', faces);
    return Object.keys(statesOf(game, 'Bryn'));
  };
  expect(states([19, 1, 19, 1, 19, 1])).toEqual(['grabbed']);
  expect(states([19, 1, 1, 19, 1])).toEqual([]);
});

test('a giant wasp’s sting paralyses for days, and then kills', () => {
  const game = facing('giant-wasp');
  attack(game, 'Giant wasp', [1, 19, 1, 1, 1, 1]);
  expect(statesOf(game, 'Bryn')).toEqual({ paralysed: 2880 });
  expect(game.who('Bryn').conditions[0].fatal).toBe(true);
});
