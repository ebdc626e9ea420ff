import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULESET_IDS } from '@shared/model/ruleset-ids';

const GAMES = join(import.meta.dirname, '../../../shared/rules/games');
const FILES = ['index', 'house-rules', 'parts', 'traits', 'numbers', 'sheet', 'tables', 'time'].map(
  (name) => `${name}.ts`,
);
const FOLDERS = ['combat', 'magic', 'party', 'items', 'exploring'];

test('each game has a folder', () => {
  expect(readdirSync(GAMES)).toHaveLength(RULESET_IDS.length);
});

test.each(readdirSync(GAMES))('%s has the same layout as the other games', (game) => {
  const own = game === 'basic' ? ['lion-castle'] : [];
  expect(readdirSync(join(GAMES, game)).sort()).toEqual([...FILES, ...FOLDERS, ...own].sort());
  expect(FOLDERS.filter((folder) => !existsSync(join(GAMES, game, folder, 'index.ts')))).toEqual([]);
});
