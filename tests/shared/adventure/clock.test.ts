import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { lightFeet } from '@shared/engine/exploring/settings';
import { knowledgeOf } from '@shared/engine/map/fog';
import { pixelsIn } from '@shared/engine/map/grid';
import { DAY, formatClock, HOUR } from '@shared/engine/time/clock';
import { comingUp } from '@shared/engine/time/coming-up';
import { covers } from '@shared/geometry/region';
import { rulesOf } from '@shared/rules/registry';
import { countDownFrom } from '../../../renderer/features/adventure/countdown';
import { monsterOf } from '../../support/samples';
import { Table } from '../../support/table';
import { firstQuest, ratHack, rewrite } from './games';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const time = (game: Table) => formatClock(game.campaign.clock);

test('a rest ends at dawn, which comes once for the party and once for its things', () => {
  const game = firstQuest();
  const { party, items } = rulesOf(game.campaign);
  const dawns = [vi.spyOn(party, 'onDawn'), vi.spyOn(items, 'onDawn')];
  game.run({ type: 'clock/rest', safe: true });
  expect(time(game)).toBe('Day 2, 06:00');
  game.run({ type: 'clock/set', clock: 3 * DAY + 7 * HOUR });
  for (const { mock } of dawns)
    expect(mock.calls.map(([{ clock }]) => formatClock(clock))).toEqual([2, 3, 4].map((day) => `Day ${day}, 06:00`));
});

test('a wandering monster breaks off a rest, and one action starts the fight', () => {
  const game = firstQuest();
  const log = game.run({ type: 'clock/rest' }, [5, 9, 1, 3, 4, 2, 3]);
  expect(log).toMatchObject([
    { kind: 'time' },
    { kind: 'wandering', success: false },
    { kind: 'wandering', success: true },
    { kind: 'roll' },
  ]);
  expect(game.campaign.wanderers.bands).toMatchObject([{ monster: { id: 'giant-rat' }, count: 5 }]);
  expect(time(game)).toBe('Day 1, 12:00');
  game.run({ type: 'wandering/fight' });
  expect([Object.keys(game.fight.foes).length, game.campaign.wanderers]).toEqual([5, null]);
});

test('a wandering band that is large enough has its leader', () => {
  const game = firstQuest();
  game.run({ type: 'wandering/bring' }, [1, 1]);
  const bands = [{ monster: monsterOf('first-quest', 'lizard-man'), count: 10 }];
  game.history.campaign = { ...game.campaign, wanderers: { ...game.campaign.wanderers, bands } };
  game.run({ type: 'wandering/fight' });
  const kinds = Object.values(game.fight.foes).map(({ monster }) => monster.id);
  expect(kinds).toEqual([...Array(9).fill('lizard-man'), 'lizard-man-leader']);
});

test('wanderers join a fight that is already running', () => {
  const game = firstQuest().against('orc', 4);
  game.run({ type: 'wandering/bring' }, [1, 1]);
  game.run({ type: 'wandering/fight' });
  expect(Object.values(game.fight.foes).map(({ name }) => name)).toEqual(['Orc', 'Ghoul']);
});

test('light and wandering checks follow the campaign’s settings', () => {
  const game = firstQuest();
  game.run({ type: 'clock/set-light', name: 'Torch', changes: { feet: 40, minutes: 60 } });
  game.run({ type: 'wandering/set', changes: { everyTurns: 2 } });
  game.run({ type: 'clock/light', name: 'Torch' });
  expect(lightFeet(game.campaign, game.rules)).toBe(40);
  expect(comingUp(game.campaign, game.rules).map(({ what, rounds }) => [what, rounds])).toEqual([
    ['Wandering check', 20],
    ['Torch out', 60],
  ]);
  game.run({ type: 'wandering/set', changes: { on: false } });
  expect(game.run({ type: 'clock/pass-hour' })).toMatchObject([{ kind: 'time' }, { kind: 'light', who: 'Torch' }]);
  expect(lightFeet(game.campaign, game.rules)).toBe(0);
});

test('the map is lit as far as the campaign has set its torches to reach', () => {
  const game = firstQuest();
  game.run({ type: 'map/add', name: 'Hall', picture: null });
  const [id] = Object.keys(game.campaign.maps);
  game.run({ type: 'map/place-party', id, at: { x: 32, y: 32 } });
  game.run({ type: 'clock/light', name: 'Torch' });
  const seesAt = (feet: number) => {
    const map = game.campaign.maps[id];
    const { shown, cell } = knowledgeOf(game.rules, game.campaign, map);
    return covers(shown, cell, { x: 32 + pixelsIn(map.grid, feet), y: 32 });
  };
  expect(seesAt(140)).toBe(false);
  game.run({ type: 'clock/set-light', name: 'Torch', changes: { feet: 160 } });
  expect([seesAt(140), seesAt(200)]).toEqual([true, false]);
});

test('a light spends a torch once, however often it is put out and lit again', () => {
  const game = firstQuest();
  rewrite(game, 'Bryn', { gear: [{ id: '90', name: 'Torch', tags: ['torch'], count: 2 }] });
  game.run({ type: 'clock/light', name: 'Torch' });
  game.run({ type: 'clock/pass-turn' });
  game.run({ type: 'clock/light', name: null });
  game.run({ type: 'clock/pass-turn' });
  game.run({ type: 'clock/light', name: 'Torch' });
  expect(game.who('Bryn').gear[0].count).toBe(1);
  expect(game.campaign.light.until - game.campaign.clock).toBe(20 * 60);
});

test('setting the clock back leaves a light the time that it had, and a leap of years is refused', () => {
  const game = firstQuest();
  game.run({ type: 'clock/light', name: 'Torch' });
  game.run({ type: 'clock/set', clock: HOUR });
  expect(game.campaign.light.until).toBe(1.5 * HOUR);
  expect(() => game.run({ type: 'clock/set', clock: 1000 * DAY })).toThrow(/at most 366 days/);
});

test.each([
  ['Lantern', 6],
  ['Windproof lantern', 8],
])('after a 2 on its usage die, a %s has a d%i', (name, usageDie) => {
  const game = ratHack();
  game.run({ type: 'clock/light', name });
  for (let minute = 1; minute < 10; minute++) game.run({ type: 'clock/pass-turn' }, [1]);
  expect(game.campaign.light).toEqual({ name, usageDie: 8 });
  game.run({ type: 'clock/pass-turn' }, [2]);
  expect(game.campaign.light).toEqual({ name, usageDie });
});

test('in The Rat Hack a 1 or 2 on d4 brings an encounter on the next turn, with its reaction', () => {
  const game = ratHack();
  const { wanderingTableId, reactionTableId } = game.rules.exploring;
  game.run({ type: 'wandering/check' }, [3]);
  expect(game.run({ type: 'clock/pass-turn' })).toHaveLength(1);
  game.run({ type: 'wandering/check' }, [2]);
  expect(game.campaign.wanderers).toBeNull();
  expect(game.run({ type: 'clock/pass-turn' }, [8, 2, 3, 5, 5]).slice(1)).toMatchObject([
    { kind: 'wandering', success: true },
    { kind: 'roll', about: wanderingTableId },
    { kind: 'roll', about: reactionTableId },
  ]);
  expect(game.campaign.wanderers.bands).toMatchObject([{ monster: { id: 'bugbear' }, count: 1 }]);
  // A row's own words are the result of the roll.
  expect(game.events('roll')[1].did).toBe('Hostile: a ruse; Friendly: will trade');
  expect(game.campaign.encounterDue).toBe(false);
});

test('a power that has been used is shown coming back', () => {
  const game = ratHack();
  rewrite(game, 'Bryn', { used: { Recovery: { times: 1, until: game.campaign.clock + HOUR } } });
  expect(comingUp(game.campaign, game.rules)).toMatchObject([{ what: 'Bryn: recovery again', rounds: 600 }]);
});

test('the real-time countdown wakes once a minute, and a pause keeps its place', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [report, ring] = [vi.fn(), vi.fn()];
  const pause = countDownFrom(600_000, 600_000, report, ring);
  vi.advanceTimersByTime(150_000);
  pause();
  vi.advanceTimersByTime(3_600_000);
  expect(report.mock.calls.flat()).toEqual([540_000, 480_000, 450_000]);
  countDownFrom(450_000, 600_000, report, ring);
  vi.advanceTimersByTime(449_999);
  expect(ring).not.toHaveBeenCalled();
  vi.advanceTimersByTime(600_001);
  expect(ring).toHaveBeenCalledTimes(2);
});
