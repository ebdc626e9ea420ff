import { expect, test } from 'vitest';
import { keepsMonstersPlan } from '@shared/engine/map/tactics/same-plan';
import { Arena, raider } from '../../support/arena';

const foes = [4, 7, 9, 14].map((column): [number, number] => [column, 5]);
const BREATH = { name: 'Breath', targets: 'many', area: { shape: 'cone', feet: 20 }, effects: [{ damage: '20' }] };

test.each([
  ['Raider 2', '5', raider(), true],
  ['Raider 2', '99', raider(), false],
  ['Raider 2', 'asleep', raider(), false],
  ['Bryn', '5', raider(), false],
  ['Raider 2', '5', raider({ powers: [BREATH] }), false],
])('the plan is kept only where it cannot have changed: %s, %s (%#)', (who, typed, kind, kept) => {
  const arena = new Arena({ foes, kind });
  const [before, plan] = [arena.campaign, arena.plan()];
  arena.type(who, typed);
  expect(keepsMonstersPlan(arena.rules, before, arena.campaign)).toBe(kept);
  if (kept) expect(arena.plan()).toEqual(plan);
});
