import { expect, test } from 'vitest';
import { feetMoved, tokensOn } from '@shared/engine/map/tokens';
import { boxAround, cornersOf } from '@shared/geometry/shapes';
import { takeStep } from '@shared/model/campaign/history';
import { rulesOf } from '@shared/rules/registry';
import { Dungeon } from '../../support/dungeon';
import { quarter, square } from '../../support/maps';

const boxOver = (from, to) => cornersOf(boxAround([from, to], 32));

test('a shut door stops sight, an open one does not, and what was seen is remembered', () => {
  const dungeon = new Dungeon();
  dungeon.move('Bryn', square(6, 3));
  expect([dungeon.sees(6, 3), dungeon.sees(7, 3)]).toEqual(['now', 'never']);
  dungeon.setDoor({ open: true });
  expect([dungeon.sees(7, 3), dungeon.sees(7, 1)]).toEqual(['now', 'never']);
  dungeon.setDoor({ open: false });
  expect(dungeon.sees(7, 3)).toBe('remembered');
});

test('undo takes back what a step explored', () => {
  const dungeon = new Dungeon();
  const before = dungeon.campaign;
  dungeon.move('Bryn', square(10, 3));
  takeStep(dungeon.history, { kind: 'undo' });
  expect(dungeon.campaign).toEqual(before);
  expect(dungeon.sees(10, 3)).toBe('never');
});

test('when the torch burns out, only infravision and other lights are left', () => {
  const dungeon = new Dungeon();
  while (dungeon.campaign.light) dungeon.run({ type: 'clock/pass-turn' });
  expect(dungeon.sees(4, 3)).toBe('remembered');
  dungeon.run({
    type: 'map/add-feature',
    id: dungeon.map.id,
    feature: { kind: 'light', at: square(1, 6), radius: 40 },
  });
  expect([dungeon.sees(1, 6), dungeon.sees(4, 3)]).toEqual(['now', 'remembered']);
  dungeon.run({ type: 'map/edit-tokens', ids: [dungeon.who('Bryn').id], changes: { infravisionFeet: 60 } });
  expect([dungeon.sees(1, 1), dungeon.sees(8, 3)]).toEqual(['now', 'never']);
});

test('a token dropped on a shut door stays on the side that it came from', () => {
  const dungeon = new Dungeon();
  dungeon.move('Bryn', { x: 7 * 64, y: 3.5 * 64 });
  expect([dungeon.sees(6, 3), dungeon.sees(7, 3)]).toEqual(['now', 'never']);
});

test('one click reveals a room as far as its doors, even open ones, and hiding takes it back', () => {
  const dungeon = new Dungeon();
  const { id } = dungeon.map;
  dungeon.run({ type: 'map/edit', id, changes: { fog: 'manual' } });
  dungeon.setDoor({ open: true });
  dungeon.run({ type: 'map/reveal', id, area: { kind: 'room', at: square(9, 2) } });
  expect([dungeon.sees(7, 1), dungeon.sees(12, 6), dungeon.sees(1, 1), dungeon.sees(13, 3)]).toEqual([
    'now',
    'now',
    'never',
    'never',
  ]);
  dungeon.run({
    type: 'map/reveal',
    id,
    hide: true,
    area: { kind: 'brush', path: [square(5, 3), square(12, 3)], radius: 20 },
  });
  expect([dungeon.sees(5, 3), dungeon.sees(9, 3), dungeon.sees(9, 4)]).toEqual(['never', 'never', 'now']);
  expect(() => dungeon.run({ type: 'map/reveal', id, area: { kind: 'room', at: square(0, 0) } })).toThrow(/No walls/);
});

test('a fight begins where the party stands, in its room, and leaves it where it ended', () => {
  const dungeon = new Dungeon().against('orc', 4, 4, 4, 4, 4);
  expect(dungeon.where('Bryn')).toEqual(quarter(5, 3));
  dungeon.move('Bryn', square(5, 3));
  for (const { at } of tokensOn(rulesOf(dungeon.campaign), dungeon.campaign, dungeon.map))
    expect(at.x < 7 * 64 && at.y > 64).toBe(true);
  dungeon.endRound();
  dungeon.move('Bryn', square(5, 5));
  dungeon.move('Bryn', square(2, 5));
  const moved = () =>
    feetMoved(dungeon.campaign, tokensOn(rulesOf(dungeon.campaign), dungeon.campaign, dungeon.map)[0]);
  expect(moved()).toBe(50);
  dungeon.endRound();
  expect(moved()).toBe(0);
  dungeon.run({ type: 'fight/end' });
  expect(dungeon.where('Bryn')).toEqual(square(2, 5));
});

test('a drawn corridor joins its room, a door cuts its wall, and erasing leaves rock', () => {
  const dungeon = new Dungeon();
  dungeon.run({ type: 'map/add', name: 'Deeps', picture: null });
  const id = Object.keys(dungeon.campaign.maps).at(-1);
  dungeon.run({ type: 'map/edit', id, changes: { daylight: true } });
  dungeon.run({
    type: 'map/dig',
    id,
    shapes: [boxOver(square(1, 1), square(3, 3)), boxOver(square(4, 2), square(9, 2))],
  });
  dungeon.run({ type: 'map/draw-wall', id, from: { x: 256, y: 64 }, to: { x: 256, y: 256 } });
  dungeon.run({
    type: 'map/add-feature',
    id,
    feature: { kind: 'door', from: { x: 256, y: 128 }, to: { x: 256, y: 192 }, hidden: true },
  });
  dungeon.run({ type: 'map/erase', id, corners: boxOver(square(7, 2), square(7, 2)) });
  dungeon.run({ type: 'map/place-party', id, at: square(2, 2) });
  expect(dungeon.sees(5, 2)).toBe('never');
  dungeon.setDoor({ hidden: false, open: true });
  expect([dungeon.sees(6, 2), dungeon.sees(8, 2)]).toEqual(['now', 'never']);
});

test('stairs lead both ways, and nowhere once the other map is gone', () => {
  const dungeon = new Dungeon();
  const { id } = dungeon.map;
  dungeon.run({ type: 'map/add-feature', id, feature: { kind: 'stairs', at: square(2, 2), way: 'down' } });
  dungeon.run({ type: 'map/add', name: 'Deeps', picture: null });
  const [featureId, toMapId] = [Object.keys(dungeon.map.features).at(-1), Object.keys(dungeon.campaign.maps).at(-1)];
  dungeon.run({ type: 'map/link-stairs', id, featureId, toMapId, toFeatureId: null });
  dungeon.run({ type: 'map/take-stairs', id, featureId });
  expect([dungeon.map.name, dungeon.where('Bryn')]).toEqual(['Deeps', quarter(2, 2)]);
  dungeon.run({ type: 'map/take-stairs', id: toMapId, featureId: Object.keys(dungeon.map.features)[0] });
  dungeon.run({ type: 'map/remove', id: toMapId });
  expect(dungeon.map.features[featureId].leadsTo).toBeNull();
});
