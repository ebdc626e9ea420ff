import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import { build, type Plugin, type Rolldown } from 'vite';
import { INTERFACE_ICONS } from './renderer/ui/icon-names';
import { readBundledPacks } from './scripts/lib/bundled-packs.mjs';
import { REQUEST_NAMES } from './shared/ipc/contract';
import { CREATURE_ICONS } from './shared/packs/icons';
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import react from '@vitejs/plugin-react';

const at = (path: string): string => resolve(import.meta.dirname, path);
const entries = (folder: string, ending: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(at(folder))
      .filter((file) => file.endsWith(ending))
      .map((file) => [basename(file, ending), at(`${folder}/${file}`)]),
  );
const license = { fileName: 'licences.md' };
const common = { resolve: { alias: { '@shared': at('shared') } } };

function outlinesOf(names: readonly string[]): string {
  const all: Record<string, { body: string } | undefined> = gameIcons.icons;
  const outline = (name: string): string => {
    const paths = [...(all[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)].map(([, path]) => path);
    if (paths.length === 0) throw new Error(`There is no game icon called ${name}`);
    return paths.join('M0 0');
  };
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, outline(name)])));
}

/** Writes each game's folder as one file, and beside it the outlines of the icons that only its monsters use. */
function bundledPacks(): Plugin {
  return {
    name: 'bundled-packs',
    buildStart() {
      this.addWatchFile(at('assets/packs'));
    },
    generateBundle() {
      const { files, covers } = readBundledPacks(at('assets/packs'));
      const usual = new Set<string>(CREATURE_ICONS);
      for (const { id, icons } of covers)
        files.set(`${id}-icons.json`, outlinesOf(icons.filter((icon) => !usual.has(icon))));
      for (const [file, source] of files) this.emitFile({ type: 'asset', fileName: `packs/${file}`, source });
    },
  };
}

/** Bundles the outlines of the icons that any game may show, out of the four thousand in the set. */
function usedIcons(): Plugin {
  const id = 'virtual:game-icons';
  const names = [...CREATURE_ICONS, ...INTERFACE_ICONS];
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load: (source) => (source === `\0${id}` ? `export default ${outlinesOf(names)}` : null),
  };
}

/** LevelDB, for Foundry's packs, is native code: its builds for every desktop go beside the bundle. */
function levelDbBuilds(): Plugin {
  return {
    name: 'leveldb-builds',
    transform: (code, id) =>
      /classic-level[\\/]binding\.js$/.test(id) ? code.replace('__dirname', 'import.meta.dirname') : null,
    generateBundle() {
      for (const platform of ['linux-x64', 'linux-arm64', 'darwin-x64+arm64', 'win32-x64']) {
        const folder = `prebuilds/${platform}`;
        for (const file of readdirSync(at(`node_modules/classic-level/${folder}`))) {
          const source = readFileSync(at(`node_modules/classic-level/${folder}/${file}`));
          this.emitFile({ type: 'asset', fileName: `${folder}/${file}`, source });
        }
      }
    },
  };
}

/** libvips, for very large pictures, is WebAssembly that finds its parts by their names. */
function vipsFiles(): Plugin {
  return {
    name: 'vips-files',
    generateBundle() {
      for (const path of ['lib/vips-node.mjs', 'lib/vips.wasm', 'LICENSE', 'THIRD-PARTY-NOTICES.md']) {
        const source = readFileSync(at(`node_modules/wasm-vips/${path}`));
        this.emitFile({ type: 'asset', fileName: `vips/${basename(path)}`, source });
      }
    },
  };
}

/**
 * Bundles the command line's simulator by itself, as one closure, which is how the window's worker has it too. V8 then
 * knows that its functions are never reassigned, and fights run about a fifth quicker than across a module's top level.
 */
function enclosedSimulator(): Plugin {
  const entry = at('shared/simulator/report.ts');
  const outside = [at('shared/base/errors.ts'), at('shared/packs/bundled/files.ts')];
  return {
    name: 'enclosed-simulator',
    enforce: 'pre',
    async load(id) {
      if (resolve(id) !== entry) return null;
      const [{ output }] = (await build({
        ...common,
        configFile: false,
        logLevel: 'warn',
        build: {
          write: false,
          minify: false,
          lib: { entry, formats: ['iife'], name: 'simulator' },
          // An InputError has to be the command line's own, and so does the reader of the packs.
          rolldownOptions: {
            external: (source, from = '') => outside.includes(`${resolve(from, '..', source)}.ts`),
            output: { globals: (path) => basename(path, '.ts') },
          },
        },
      })) as [Rolldown.RolldownOutput];
      return `import * as errors from '@shared/base/errors';\nimport * as files from '@shared/packs/bundled/files';\n${output[0].code}\nexport const { reportOn } = simulator;`;
    },
  };
}

export default defineConfig({
  main: {
    // fflate's Node build declares a `require`, which clashes with the one that electron-vite adds.
    resolve: { alias: { ...common.resolve.alias, fflate: at('node_modules/fflate/esm/browser.js') } },
    plugins: [levelDbBuilds(), vipsFiles(), bundledPacks(), enclosedSimulator()],
    build: {
      externalizeDeps: false,
      license,
      rolldownOptions: {
        input: {
          index: at('main/index.ts'),
          cli: at('main/cli/index.ts'),
          'reader-worker': at('main/capped/reader-worker.ts'),
        },
        // In one folder, any chunk finds a worker beside itself.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    ...common,
    define: { REQUEST_NAMES: JSON.stringify(REQUEST_NAMES) },
    // A sandboxed preload cannot be a module or load a chunk, so no two preloads may import the same file.
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: entries('main/preload', '.ts'), output: { format: 'cjs' } },
    },
  },
  renderer: {
    ...common,
    root: at('renderer'),
    plugins: [react(), usedIcons()],
    build: {
      minify: true,
      license,
      // It is read from the local disk, where size costs little.
      chunkSizeWarningLimit: 2000,
      assetsInlineLimit: 0,
      rolldownOptions: { input: entries('renderer', '.html') },
    },
  },
});
