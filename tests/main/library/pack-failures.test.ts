import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { newPack } from '@shared/model/content/pack';
import { PackLibrary } from '../../../main/library/packs';
import { disk } from '../../support/faulty-disk';
import { beast, FEN } from '../../support/library';
import { scratchFolder } from '../../support/scratch';

vi.mock('node:fs/promises', async (original) =>
  (await import('../../support/faulty-disk')).withFaults(await original()),
);

const mend = () => (disk.fault = () => undefined);
afterEach(mend);

const HORDE = Array.from({ length: 120 }, (_, at) => beast(`Orc${at}`));

test.each(['EIO', 'torn'])(
  'whichever step fails with %s, every monster that was saved is kept',
  async (code) => {
    for (let failing = 0, calls = 1; failing < calls; failing++) {
      const folder = join(scratchFolder(), 'packs');
      const library = await PackLibrary.load(folder);
      await library.put('fen-1', FEN);
      const saved = [...FEN.monsters];
      const add = (monsters: typeof HORDE) =>
        library
          .change('fen-1', (stored) => stored.put(newPack('Fen', [...stored.held.read().monsters, ...monsters]), {}))
          .then(() => saved.push(...monsters), String);
      calls = 0;
      disk.fault = () => (calls++ === failing ? code : undefined);
      await add([beast('Toad')]);
      await add([beast('Eel')]);
      await library.change('fen-1', (stored) => stored.fold()).catch(String);
      await add([beast('Roc')]);
      await add(HORDE);
      await add([beast('Newt')]);
      mend();
      const names = (await PackLibrary.load(folder)).read('fen-1').monsters.map(({ name }) => name);
      expect(names).toEqual(expect.arrayContaining(saved.map(({ name }) => name)));
      expect(new Set(names).size).toBe(names.length);
    }
  },
  120_000,
);
