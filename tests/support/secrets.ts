import fc from 'fast-check';
import { Dungeon } from './dungeon';
import { square } from './maps';
import { monster } from './table';

export const between = (min: number, max: number) => fc.integer({ min, max });
export const westSquare = fc.tuple(between(1, 6), between(1, 6)).map(([column, row]) => square(column, row));
const eastSquare = fc.tuple(between(8, 12), between(1, 6)).map(([column, row]) => square(column, row));

/** All that the referee knows of one scene and the players do not. */
export const secrets = fc.record({
  spentIds: between(0, 3),
  /** Each is behind the wall, or in the room but hidden. They are mustered before the orcs that can be seen. */
  lurkers: fc.array(fc.record({ hidden: fc.boolean(), east: eastSquare, west: westSquare }), { maxLength: 3 }),
  maxHp: between(10, 60),
  lost: between(1, 4),
  note: fc.stringMatching(/^[a-z]{1,12}$/),
  door: fc.constantFrom('secret', 'secret and ajar', 'wall'),
  trap: westSquare,
  lamp: eastSquare,
  rolls: between(0, 3),
  pixels: between(0, 255),
  bonus: between(-2, 3),
});

/** Sets the scene in steps, and waits after each for whoever is looking on. */
export async function stage(dungeon: Dungeon, secret, look: () => unknown = () => undefined) {
  const { id } = dungeon.map;
  const { note } = secret;
  const [[featureId, { from, to }]] = Object.entries(dungeon.map.features);
  if (secret.door === 'wall') {
    dungeon.run({ type: 'map/draw-wall', id, from, to });
    dungeon.run({ type: 'map/set-feature', id, featureId, feature: null });
  } else dungeon.setDoor({ hidden: true, open: secret.door !== 'secret', note });
  await look();

  const room = { number: note.slice(0, 8), name: note, secrets: note, treasure: note };
  for (let count = 0; count < secret.spentIds; count++)
    dungeon.run({ type: 'room/add', room: { ...room, readAloud: note, place: { mapId: id, ...secret.trap } } });
  dungeon.run({ type: 'room/add', room: { ...room, playersName: 'The cellar', readAloud: 'Damp.', visited: true } });
  dungeon.run({ type: 'room/add', room: { ...room, visited: true } });
  for (const feature of [
    { kind: 'trap', at: secret.trap, hidden: true, note },
    { kind: 'label', at: secret.trap, hidden: true, text: note },
    { kind: 'light', at: secret.lamp, radius: 300 },
  ])
    dungeon.run({ type: 'map/add-feature', id, feature });
  dungeon.run({ type: 'map/edit', id, name: note });

  const bryn = dungeon.who('Bryn').id;
  dungeon.run({ type: 'party/edit', id: bryn, changes: { notes: note, playerNotes: 'Owes Pell a drink.' } });
  dungeon.run({ type: 'gear/add', id: bryn, name: 'dagger' });
  const itemId = dungeon.who('Bryn').gear.at(-1).id;
  dungeon.run({ type: 'gear/wear', id: bryn, itemId, worn: true });
  dungeon.run({ type: 'gear/disguise', id: bryn, itemId, face: 'black knife' });
  dungeon.run({ type: 'gear/edit', id: bryn, itemId, changes: { name: note, notes: note, bonus: secret.bonus } });
  await look();

  dungeon.run({ type: 'fight/improvise', monster: monster('orc'), count: String(secret.lurkers.length + 2) });
  dungeon.run({ type: 'fight/edit', changes: { name: note } });
  const ids = Object.keys(dungeon.fight.foes);
  const [latecomer, first] = ids.slice(-2);
  secret.lurkers.forEach(({ hidden, east, west }, index) => {
    dungeon.run({ type: 'map/move-tokens', id, places: { [ids[index]]: hidden ? west : east } });
    dungeon.run({ type: 'map/edit-tokens', ids: [ids[index]], changes: { hidden, lightFeet: 30 } });
  });
  dungeon.run({ type: 'map/move-tokens', id, places: { [first]: square(4, 3), [latecomer]: secret.lamp } });
  dungeon.run({ type: 'creature/edit', id: first, changes: { maxHp: secret.maxHp } });
  dungeon.run({ type: 'creature/set-hit-points', ids: [first], hp: secret.maxHp - secret.lost });
  await look();
  dungeon.run({ type: 'creature/edit', id: latecomer, changes: { name: note } });
  dungeon.run({ type: 'map/move-tokens', id, places: { [latecomer]: square(4, 4) } });
  await look();
}
