// Runs the app as already built: node scripts/launch.mjs [arguments for the app]
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findRuntime } from './electron-runtime.mjs';
import { runApp } from './lib/app.mjs';
import { root } from './lib/project.mjs';
import { script, ScriptError } from './lib/report.mjs';

await script(async () => {
  if (!existsSync(join(root, 'out/main/index.js'))) throw new ScriptError('The app is not built. Run: npm run build');
  process.exitCode = await runApp(await findRuntime(), process.argv.slice(2));
});
