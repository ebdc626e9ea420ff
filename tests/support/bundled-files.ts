import { resolve } from 'node:path';
import { readBundledWith } from '@shared/packs/bundled/files';
import { readBundledPacks } from '../../scripts/lib/bundled-packs.mjs';

let files;

readBundledWith((file) =>
  (files ??= readBundledPacks(resolve(import.meta.dirname, '../../assets/packs')).files).get(file),
);
