import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { AppEvent } from '@shared/ipc/contract';
import { monsterSchema } from '@shared/model/content/monster';
import { newPack } from '@shared/model/content/pack';
import { withGuesses } from '@shared/packs/guess/monster';
import { readCarriedPack } from '../../main/library/carried';
import { LibraryHistory } from '../../main/library/library-history';
import { PackLibrary } from '../../main/library/packs';
import { PendingImport } from '../../main/library/pending-import';
import { LibraryUpkeep } from '../../main/library/upkeep';
import { diceFrom } from '../../main/random';
import { Settings } from '../../main/storage/settings';
import { Workspace } from '../../main/workspace';
import { scratchFolder } from './scratch';

export const beast = (name: string, count = 1) =>
  withGuesses(monsterSchema.parse({ id: name.toLowerCase(), name, hitDice: { count } }));
export const FEN = newPack('Fen', [beast('Imp'), beast('Hag', 5)]);

/** One computer: a library, a workspace, and all that joins them. */
export async function launch(home = scratchFolder()) {
  const notices: string[] = [];
  const library = await PackLibrary.load(join(home, 'packs'));
  const settings = await Settings.load(home, 'A4');
  const publish = (event: AppEvent) => {
    if (event.kind === 'notice') notices.push(event.message);
    libraryHistory.handleEvent(event);
    if (event.kind === 'opened' || event.kind === 'changed') upkeep.handleEvent(event);
  };
  const workspace = new Workspace({
    settings,
    library,
    campaignsFolder: home,
    rescueFolder: join(home, 'rescued'),
    dice: diceFrom(1),
    publish,
  });
  const libraryHistory = new LibraryHistory(library, workspace, publish);
  const upkeep = new LibraryUpkeep(library, libraryHistory, workspace, publish, readCarriedPack);
  onTestFinished(() => upkeep.finish());
  const { openFolder } = settings.values;
  await (openFolder ? workspace.open(openFolder) : workspace.create('One', 'first-quest'));
  await upkeep.look();
  return {
    home,
    upkeep,
    notices,
    library,
    libraryHistory,
    workspace,
    held: () =>
      library.list().flatMap(({ id, bundled }) => (bundled ? [] : [library.read(id).monsters.map(({ id }) => id)])),
    /** Each monster of a pack as its name and hit dice. */
    shown: (id: string) => library.read(id).monsters.map(({ name, hitDice }) => `${name} ${hitDice.count}`),
    async undoOrRedo(kind: 'undo' | 'redo') {
      await workspace.undoOrRedo(kind);
      await libraryHistory.settled();
    },
    async bring(pack: typeof FEN, pasted = false, picked = {}) {
      const pending = new PendingImport(library, {
        format: 'text',
        pack,
        accounts: [],
        problems: [],
        guesses: [],
        choices: [],
      });
      const likely = pending.likelyDestination(pasted);
      await pending.confirm(libraryHistory, (await pending.previewFor(likely && { ...likely, ...picked })).name);
      return pending.rows.map(({ status }) => status);
    },
  };
}
