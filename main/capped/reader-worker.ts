import '../library/bundled-files';
import type { ImportOptions, ImportProgress, ImportSource } from '@shared/import/monsters/result';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { reply, serveJobs } from './serve';

const onProgress = (progress: ImportProgress): void => reply({ progress });

/** Everything that reads a file from outside. Each loads only the code that it needs. */
const JOBS = {
  monsters: async (source: ImportSource, options: ImportOptions, scratch: string) =>
    (await import('../library/read-source')).readSources(source, options, { scratch, onProgress }),
  isMap: async (path: string) => (await import('../maps/read-map')).isMapFile(path),
  map: async (path: string) => (await import('../maps/read-map')).readMapFile(path),
  picture: async (path: string) => (await import('../storage/pictures')).readPicture(path),
  halfPicture: async (path: string, target: string) =>
    (await import('../maps/halve-picture')).halvePicture(path, target),
  archive: async (path: string) => (await import('../storage/archive')).unpackArchive(path),
  carriedPack: async (path: string, hash: string) => (await import('../library/carried')).readCarriedPack(path, hash),
  houseRules: async (path: string, into: RulesetId) =>
    (await import('../library/rules-file')).readRulesFile(path, into),
  soloBook: async (path: string) => (await import('../library/adventure-file')).readAdventureFile(path),
  inspect: async (path: string, options: ImportOptions) =>
    (await (await import('../cli/inspect-map')).inspectMap(path)) ??
    (await import('../cli/inspect')).inspect(path, options),
  convert: async (path: string, target: string, options: ImportOptions) =>
    (await import('../cli/convert')).convert(path, target, options),
};

export type Jobs = typeof JOBS;

serveJobs(JOBS);
