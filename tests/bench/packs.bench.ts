import { test } from 'vitest';
import { newPack } from '@shared/model/content/pack';
import { bundledPack } from '../../main/library/packs';
import { launch } from '../support/library';
import { median, report } from './figures';

const EDITS = 100;

async function withPackOf(count: number) {
  const kinds = bundledPack().monsters;
  const monsters = Array.from({ length: count }, (_, at) => ({ ...kinds[at % kinds.length], id: `beast-${at}` }));
  const { libraryHistory, upkeep } = await launch();
  const id = await libraryHistory.add('Import', newPack('Horde', monsters));
  await upkeep.look();
  return { libraryHistory, id, monsters };
}

test('an edit among 20,000 monsters takes at most 1.5 times as long as among 200', async () => {
  const libraries = [await withPackOf(200), await withPackOf(20_000)];
  const times = [[], []];
  // By turns, so that both meet the same disk and the same other work.
  for (let at = 0; at < EDITS; at++) {
    for (const [which, { libraryHistory, id, monsters }] of libraries.entries()) {
      const monster = monsters[Math.floor((at * monsters.length) / EDITS)];
      const start = performance.now();
      await libraryHistory.saveMonster(id, monster.id, { ...monster, xp: 1 + at });
      times[which].push(performance.now() - start);
    }
  }
  const [small, large] = times.map(median);
  const detail = `${large.toFixed(2)} ms against ${small.toFixed(2)}`;
  report('Saving a monster among 20,000', large / small, 'times one among 200', 1.5, detail);
});
