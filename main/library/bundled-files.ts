import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBundledWith } from '@shared/packs/bundled/files';

readBundledWith((file) => readFileSync(join(import.meta.dirname, 'packs', file), 'utf8'));
