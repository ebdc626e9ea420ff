import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { masked } from '@shared/player-view/tiles';
import { BLACK, PlayerViewPublisher, playerFrameOf } from '../../../main/maps/player-view-publisher';
import { Dungeon } from '../../support/dungeon';
import { square } from '../../support/maps';
import { secrets, stage, westSquare } from '../../support/secrets';
import fc from 'fast-check';

/** The east room, less the face of the wall that is seen from the west. */
const UNDER_FOG_FROM = 7 * 64 + 4;

/** Stands in for the canvas: a picture that differs under the fog, marked by whatever features would be painted. */
const developer = (shade: number) => async (_ground, tile) => {
  const { x, width, height } = tile.box;
  const pixels = new Uint8ClampedArray(width * height * 4).fill(77);
  for (let row = 0; row < height; row++)
    pixels.fill(shade, 4 * (row * width + Math.max(0, UNDER_FOG_FROM - x)), 4 * (row + 1) * width);
  const painted = tile.features.filter(({ kind, hidden }) => !(kind === 'door' && hidden));
  return createHash('sha1').update(masked(pixels, tile)).update(JSON.stringify(painted)).digest('hex');
};

async function sentDuring(rulesetId, walk, secret) {
  const dungeon = new Dungeon(rulesetId);
  const sent = [];
  const publisher = new PlayerViewPublisher(
    (message) => sent.push(message),
    developer(secret.pixels),
    expect.unreachable,
  );
  const show = () => {
    dungeon.run({ type: 'fight/number-seen' });
    return publisher.show(playerFrameOf(dungeon.campaign), null);
  };
  await stage(dungeon, secret, show);
  for (const step of walk) {
    for (let count = 0; count < secret.rolls; count++)
      dungeon.run({ type: 'roll/dice', dice: '1d20', label: secret.note });
    await show();
    dungeon.move('Bryn', step);
    await show();
  }
  return sent;
}

test('whatever is changed that the players cannot see, their window is sent the very same messages', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('first-quest', 'rat-hack'),
      fc.array(westSquare, { maxLength: 3 }),
      secrets,
      secrets,
      async (rulesetId, walk, first, second) => {
        const sent = await sentDuring(rulesetId, walk, first);
        expect(sent).toEqual(await sentDuring(rulesetId, walk, second));
        expect(sent.some(({ kind }) => kind === 'tile')).toBe(true);
        expect(sent.flatMap(({ scene }) => scene?.figures ?? [])).toContainEqual(
          expect.objectContaining({ name: 'Orc', health: 'wounded' }),
        );
        expect(JSON.stringify(sent)).toContain('"Orc 2"');
      },
    ),
    { numRuns: 30 },
  );
});

test('a fight with no monster in view looks like no fight at all', () => {
  const dungeon = new Dungeon();
  const before = playerFrameOf(dungeon.campaign).scene;
  dungeon.against('orc', 4).move('Orc', square(9, 3));
  expect(playerFrameOf(dungeon.campaign).scene).toEqual(before);
});

test.each([true, false])('a door out of sight is shown as it was last seen (open: %s)', (open) => {
  const dungeon = new Dungeon();
  const shown = () => playerFrameOf(dungeon.campaign).tiles.flatMap(({ features }) => features)[0].open;
  dungeon.setDoor({ open });
  expect(shown()).toBe(open);
  dungeon.run({ type: 'map/draw-wall', id: dungeon.map.id, from: square(3, 0), to: square(3, 7) });
  dungeon.move('Bryn', square(1, 3));
  const before = playerFrameOf(dungeon.campaign);
  dungeon.setDoor({ open: !open });
  expect(shown()).toBe(open);
  expect(playerFrameOf(dungeon.campaign)).toEqual(before);
  dungeon.move('Bryn', square(5, 3));
  expect(shown()).toBe(!open);
});

test('a tile that is hidden again while it is being painted is never sent', async () => {
  const sent = [];
  const publisher = new PlayerViewPublisher(
    (message) => sent.push(message.kind),
    async () => (void publisher.show(BLACK, null), 'picture'),
    expect.unreachable,
  );
  await publisher.show(playerFrameOf(new Dungeon().campaign), null);
  expect(sent).toEqual(['scene', 'scene']);
});
