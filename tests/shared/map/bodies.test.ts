import { expect, test } from 'vitest';
import { bodiesOn } from '@shared/engine/map/bodies';
import { everywhere } from '@shared/engine/map/fog';
import { NOWHERE } from '@shared/geometry/region';
import { sceneOf } from '@shared/player-view/view';
import { Dungeon } from '../../support/dungeon';

function afterSlaying(...names: string[]) {
  const dungeon = new Dungeon();
  dungeon.run({ type: 'map/put-on-table', id: dungeon.map.id });
  dungeon.against('orc', 4, 4, 4);
  dungeon.run({ type: 'creature/harm', ids: names.map((name) => dungeon.who(name).id), amount: '99' });
  return Object.assign(dungeon, { bodies: () => bodiesOn(dungeon.rules, dungeon.campaign, dungeon.map.id) });
}

test('the slain lie where they fell, through a pause and after the fight, until they are cleared', () => {
  const dungeon = afterSlaying('Orc 2', 'Bryn');
  const { id, seats } = dungeon.fight;
  const fallen = ['Orc 2', 'Bryn'].map((name) => seats[dungeon.who(name).id].token);
  expect(dungeon.bodies()).toEqual([]);
  dungeon.run({ type: 'fight/resume', id: null });
  expect(dungeon.bodies().map(({ name }) => name)).toEqual(['Bryn', 'Orc']);
  dungeon.run({ type: 'fight/resume', id });
  dungeon.run({ type: 'fight/end' });
  expect(dungeon.bodies().map(({ at }) => at)).toEqual(fallen);
  dungeon.run({ type: 'map/clear-bodies', id: dungeon.map.id });
  expect(dungeon.bodies()).toEqual([]);
});

test('the players get only the bodies that are in view and were not hidden', () => {
  const dungeon = afterSlaying('Orc 1', 'Orc 2');
  dungeon.run({ type: 'map/edit-tokens', ids: [dungeon.who('Orc 1').id], changes: { hidden: true } });
  const at = dungeon.fight.seats[dungeon.who('Orc 2').id].token;
  dungeon.run({ type: 'fight/end' });
  const known = everywhere(dungeon.map, 4);
  const seen = (shown) =>
    sceneOf(dungeon.campaign, { map: dungeon.map, knowledge: { cell: 4, known, shown } }).ground.bodies;
  expect(seen(known)).toEqual([{ name: 'Orc', icon: 'orc-head', at, squares: 0.5 }]);
  expect(seen(NOWHERE)).toEqual([]);
});
