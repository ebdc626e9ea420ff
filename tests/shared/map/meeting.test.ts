import { expect, test } from 'vitest';
import { foreseeAttack } from '@shared/engine/combat/closing';
import { findCombatant, lineupOf } from '@shared/engine/combat/lineup';
import { usablesOf } from '@shared/engine/effects/usables';
import { createMapBattlefield } from '@shared/engine/map/battlefield';
import { feetBetween } from '@shared/engine/map/distance';
import { firstAim } from '@shared/engine/map/tactics/first-aim';
import { readUniversalVtt } from '@shared/import/maps/universal-vtt';
import { runningFightSetup } from '@shared/simulator/setup';
import { skippedIn } from '@shared/simulator/uncounted';
import { Arena, AXE, raider } from '../../support/arena';
import { line, square } from '../../support/maps';
import { Table } from '../../support/table';

const FOUR = ['Ann', 'Bryn', 'Cai', 'Dee'].map((name) => `${name}, fighter 3, 20 hp`);

/** A passage 10 ft wide and 200 ft long, with a shut door to a cell at its west end. */
function passage(party = FOUR) {
  const game = new Table('basic', party);
  game.run({ type: 'odds/set-tactics', changes: { ground: 'ranks' } });
  const file = {
    resolution: { map_size: { x: 24, y: 5 }, pixels_per_grid: 64 },
    line_of_sight: [line(0, 2, 22, 2, 22, 3, 0, 3, 0, 2)],
    portals: [{ bounds: line(2, 2, 2, 3), closed: true }],
  };
  game.run({ type: 'map/import', draft: readUniversalVtt(file, 'Passage', null).draft, picture: null });
  return Object.assign(game, { mapId: Object.keys(game.campaign.maps)[0] });
}
const tokenOf = (game, name) => game.fight.seats[game.who(name).id].token;
const gaps = (game, name) =>
  Object.keys(game.fight.foes).map((id) => feetBetween(game.campaign, game.who(name).id, id));

test('two stand abreast in ten feet, and typed monsters come as one group at the distance of meeting, in front', () => {
  const game = passage();
  game.run({ type: 'map/place-party', id: game.mapId, at: square(2, 2) });
  game.run({ type: 'fight/improvise', monster: raider(), count: '8' });
  expect(tokenOf(game, 'Ann').x).toBe(tokenOf(game, 'Bryn').x);
  expect(tokenOf(game, 'Ann').x).toBeGreaterThan(tokenOf(game, 'Dee').x);
  expect(gaps(game, 'Ann').sort()).toEqual([70, 70, 75, 75, 80, 80, 85, 85]);
  const setup = runningFightSetup(game.campaign);
  expect(setup.fight).toMatchObject({ gap: 70, frontage: 2 });
  expect(setup.inTheDark).toContain(game.who('Ann').id);
  expect(skippedIn(setup).map(({ who }) => who)).toContain('The map');
});

test('a typed fight is on the map of the room that the party has entered, and in that room', () => {
  const game = passage();
  game.run({ type: 'room/add', room: { number: '1', name: 'End', place: { mapId: game.mapId, ...square(21, 2) } } });
  game.run({ type: 'map/put-on-table', id: null });
  game.run({ type: 'room/enter', id: Object.keys(game.campaign.rooms)[0] });
  game.run({ type: 'fight/improvise', monster: raider(), count: '1' });
  expect(game.fight.mapId).toBe(game.mapId);
  expect([tokenOf(game, 'Dee').x, ...gaps(game, 'Ann')]).toEqual([21.75 * 64, 70]);
});

test('those who beat the party stay on the map with their wounds, and nothing is earned', () => {
  const game = new Arena({
    foes: [
      [3, 5],
      [3, 6],
    ],
  });
  game.type('Raider 1', '60');
  game.type('Raider 2', '7');
  game.type('Bryn', '200');
  const { clock } = game.campaign;
  game.run({ type: 'turn/forward' });
  expect([Object.values(game.campaign.victories)[0].xp, game.campaign.clock]).toEqual([0, clock]);
  const [left] = Object.values(game.campaign.encounters);
  expect(left.place).toEqual({ mapId: game.map.id, ...square(3, 6) });
  game.run({ type: 'fight/start', encounterId: left.id });
  expect(game.foes.map(({ hp }) => hp)).toEqual([53]);
});

test('a character’s target is the one that it can reach, and follows drags unless it was ordered', () => {
  const game = new Arena({
    foes: [
      [4, 5],
      [2, 9],
    ],
    walls: [[4, 0, 4, 19]],
  });
  const target = () => game.fight.foes[game.seat('Bryn').targetId].name;
  expect(target()).toBe('Raider 2');
  game.drag('Raider 1', [3, 5]);
  expect(target()).toBe('Raider 1');
  game.run({ type: 'turn/target', ids: [game.who('Bryn').id], targetId: game.who('Raider 2').id });
  game.drag('Raider 2', [2, 10]);
  expect(target()).toBe('Raider 2');
});

test('the roll that is foreseen counts the dark and the charge, and there is none for a target too far off', () => {
  const foreseen = (column) => {
    const game = new Arena({ game: 'first-edition', foes: [[column, 5]], daylight: false, feet: column > 20 ? 20 : 5 });
    const lineup = lineupOf(game.fight, game.campaign.characters);
    const ground = { ...lineup, rules: game.rules, battlefield: createMapBattlefield(game.rules, game.campaign) };
    return foreseeAttack(ground, findCombatant(lineup, game.who('Bryn').id), lineup.combatants[1], AXE[0]);
  };
  expect(foreseen(9)).toMatchObject({ range: 1, light: 'dark', blow: 'charge' });
  expect(foreseen(28)).toBeNull();
});

test('one who is dragged out of the melee stays out until given a target', () => {
  const game = new Arena({ foes: [[3, 5]] });
  game.drag('Bryn', [2, 11]);
  game.endRound();
  expect(game.plan({}, 'party')).toMatchObject([{ does: 'wait', feet: 0 }]);
  game.run({ type: 'turn/target', ids: [game.who('Bryn').id], targetId: game.foes[0].id });
  expect(game.plan({}, 'party')).toMatchObject([{ does: 'strike' }]);
});

test('monsters that lose heart on a map run in their turn, and are gone once out of sight', () => {
  const kind = raider({ morale: { score: 2, scale: '2d6' } });
  const game = new Arena({
    kind,
    foes: [
      [3, 5],
      [3, 6],
    ],
    walls: [
      [6, 0, 6, 6],
      [6, 7, 6, 20],
      [0, 4, 6, 4],
      [0, 8, 6, 8],
    ],
  });
  game.type('Raider 1', '60');
  game.endRound();
  expect(game.plan()).toMatchObject([{ does: 'flee', feet: 40 }]);
  game.run({ type: 'map/play-plan', side: 'monsters', orders: { [game.who('Raider 2').id]: square(7, 2) } });
  game.endRound();
  expect(game.seat('Raider 2').left).toBe('fled');
});

const ZED = 'Zed, magic-user 9, 30 hp';
const aimOf = (game, key) => {
  game.run({ type: 'party/list-spell', id: game.who('Zed').id, list: 'prepared', spellId: key, add: true });
  const usable = usablesOf(game.rules, game.who('Zed'), 0).find((each) => each.key === key);
  return firstAim(game.rules, game.campaign, game.who('Zed').id, usable);
};

test('an area is laid where it spares friends and stops at walls, and again when its turn comes', () => {
  const foes = [
    [11, 5],
    [14, 5],
    [14, 6],
    [14, 9],
  ];
  const game = new Arena({ party: { [ZED]: [2, 5], Bryn: [10, 5] }, foes, walls: [[0, 8, 30, 8]] });
  const [zed, ids] = [game.who('Zed').id, game.foes.map(({ id }) => id)];
  const aim = aimOf(game, 'magic-user/fire-ball');
  expect(aim.targetIds).toEqual(expect.arrayContaining(ids.slice(1, 3)));
  expect(aim.targetIds.filter((id) => !ids.slice(0, 3).includes(id))).toEqual([]);
  game.run({ type: 'creature/use', id: zed, key: 'magic-user/fire-ball', ...aim, atBest: true });
  game.drag('Raider 3', [14, 12]);
  while (game.seat('Zed').declared) game.next();
  expect(game.foes.slice(1).map(({ hp }) => hp < 60)).toEqual([true, false, false]);
  expect(game.who('Bryn').hp).toBe(90);
});

test('with no map an area takes as many as the odds assume', () => {
  const game = new Table('basic', [ZED]);
  game.run({ type: 'fight/improvise', monster: raider(), count: '30' });
  expect(
    [aimOf(game, 'magic-user/fire-ball'), aimOf(game, 'magic-user/lightning-bolt')].map(
      ({ targetIds }) => targetIds.length,
    ),
  ).toEqual([26, 6]);
});
