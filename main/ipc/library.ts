import { InputError } from '@shared/base/errors';
import { IMPORT_LIMITS } from '@shared/base/limits';
import { parseOrExplain } from '@shared/base/refusals';
import { grouped } from '@shared/base/words';
import { type BestiarySheet, type LIBRARY_REQUESTS, PAGE_SIZE } from '@shared/ipc/library';
import { rulesChoiceOf } from '@shared/model/campaign/rules-choice';
import { type Entry, ENTRY_SCHEMAS } from '@shared/model/content/content';
import { newPack } from '@shared/model/content/pack';
import { monstersToLend } from '@shared/packs/copies';
import { readCapped } from '../capped/read-capped';
import { savePdf } from '../export/pdf';
import { gamePack, gathered, writeExport } from '../library/export';
import { Importer } from '../library/importer';
import { LibraryHistory } from '../library/library-history';
import { LibraryUpkeep } from '../library/upkeep';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

const MOST_PRINTED = 2000;
const LOOK_EVERY_MS = 5000;

export function libraryHandlers(services: Services): HandlersOf<typeof LIBRARY_REQUESTS> {
  const { window, dialogs, workspace, library, publish, subscribe, beforeQuit } = services;
  const libraryHistory = new LibraryHistory(library, workspace, publish);
  const importer = new Importer(library, (progress) => publish({ kind: 'import-progress', progress }));
  const upkeep = new LibraryUpkeep(library, libraryHistory, workspace, publish, (...args) =>
    readCapped('carriedPack', args),
  );
  subscribe((event) => libraryHistory.handleEvent(event));
  subscribe((event) => upkeep.handleEvent(event));
  void library.filled.then(() => workspace.followLibrary());
  window.on('focus', () => void upkeep.look());
  setInterval(() => void upkeep.lookForArrivals(), LOOK_EVERY_MS).unref();
  beforeQuit.push(() => upkeep.finish());
  return {
    listPacks: () => library.list(),
    listRemovedPacks: () => library.removed(),
    listMissingPacks: () => upkeep.missing,
    listPackBackups: ({ packId }) => library.backups(packId),
    async readPack({ packId, hash, page }) {
      await library.prepare([packId]);
      if (library.versionOf(packId) !== hash) return null;
      return JSON.stringify(library.read(packId).monsters.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
    },

    async readPackContent({ packId }) {
      await library.prepare([packId]);
      const pack = library.read(packId);
      return { ...pack, monsters: monstersToLend(pack, PAGE_SIZE) };
    },

    async previewImport(source) {
      void library.prepare();
      if (!('choose' in source)) return importer.start(source);
      const path = await dialogs.open({
        title: 'Import monsters or a pack',
        properties: [source.choose === 'file' ? 'openFile' : 'openDirectory'],
      });
      return path === null ? null : importer.start({ paths: [path] });
    },
    rereadImport: (options) => importer.reread(options),
    redirectImport: ({ destination }) => importer.pending.previewFor(destination),
    readPreviewed: ({ row }) => importer.previewed(row),
    correctPreviewed: ({ row, monster }) => importer.pending.correct(row, monster),
    cancelImport: () => importer.cancel(),
    confirmImport: ({ name, forAnyGame }) => importer.pending.confirm(libraryHistory, name, forAnyGame),

    createPack: ({ name, ruleset }) => libraryHistory.add(`Begin ${name}`, { ...newPack(name, []), ruleset }),
    async describePack({ packId, name, credit, ruleset }) {
      await libraryHistory.change(`Describe ${name}`, packId, (pack) => ({
        ...pack,
        name,
        credit: credit || undefined,
        ruleset,
      }));
    },
    async removePack({ packId }) {
      await libraryHistory.change(`Remove ${library.read(packId).name}`, packId, () => null);
    },
    restorePack: ({ packId, hash }) => libraryHistory.restore(packId, hash),
    saveMonster: ({ packId, replaces, monster }) => libraryHistory.saveMonster(packId, replaces, monster),
    removeMonster: ({ packId, id }) => libraryHistory.removeMonster(packId, id),

    saveEntry: ({ packId, kind, entry, replaces }) =>
      libraryHistory.saveEntry(packId, { kind, entry: parseOrExplain<Entry>(ENTRY_SCHEMAS[kind], entry) }, replaces),
    removeEntry: ({ packId, kind, id }) => libraryHistory.removeEntry(packId, kind, id),

    async exportGame({ rulesetId }) {
      const pack = gamePack(rulesetId);
      const path = await dialogs.save(pack.name, 'json');
      if (path !== null) await writeExport(pack, 'json', path);
      return path;
    },
    async exportMonsters({ format, paper, from }) {
      await libraryHistory.settled();
      const pack = gathered(library, from);
      if (format !== 'pdf') {
        const path = await dialogs.save(pack.name, format);
        if (path !== null && (await writeExport(pack, format, path)) > IMPORT_LIMITS.bytes) {
          const message =
            'That file is over 50 MB, which is more than Lanthorn imports. To share it, export it in parts.';
          publish({ kind: 'notice', message });
        }
        return path;
      }
      if (pack.monsters.length > MOST_PRINTED) {
        throw new InputError(
          `A bestiary holds at most ${grouped(MOST_PRINTED)} monsters. Narrow the list with a search or a filter, and export that.`,
        );
      }
      const sheet: BestiarySheet = {
        document: 'Bestiary',
        title: pack.name,
        credit: pack.credit,
        playedBy: rulesChoiceOf(workspace.current.history.campaign),
        monsters: pack.monsters.map((monster) => ({ ...monster, sourceText: undefined })),
      };
      return savePdf(dialogs, sheet, paper);
    },
  };
}
