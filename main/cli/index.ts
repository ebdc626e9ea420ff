#!/usr/bin/env node
import '../library/bundled-files';
import { existsSync } from 'node:fs';
import { InputError } from '@shared/base/errors';
import { version } from '../../package.json';
import { causeOf, codeOf } from '../storage/files';
import { CLI_COMMANDS, pathFrom, UsageError } from './commands';
import { openApp } from './electron';

const EXIT = { done: 0, badInput: 1, badUsage: 2 } as const;

const CHROMIUM_SWITCH =
  /^--(?:remote-debugging-port|ozone-platform|force-device-scale-factor|disable-gpu|no-sandbox)\b/;

const HELP = [
  'lanthorn [FILE]...\n    Open the app, and in it any campaign, pack or map that is named.',
  ...Object.values(CLI_COMMANDS).map(({ usage, summary }) => `lanthorn ${usage}\n    ${summary}`),
].join('\n');

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) return openApp([]);
  if (name === '--version' || name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(name === '--version' ? version : HELP);
    return EXIT.done;
  }
  const command = Object.hasOwn(CLI_COMMANDS, name) ? CLI_COMMANDS[name] : undefined;
  const opening = [name, ...args].map((arg) => (CHROMIUM_SWITCH.test(arg) ? arg : pathFrom(arg)));
  if (!command && opening.every((arg) => CHROMIUM_SWITCH.test(arg) || existsSync(arg))) return openApp(opening);
  try {
    if (!command) throw new UsageError(`There is no command or file "${name}".`);
    console.log(JSON.stringify(await command.run(args), null, 2));
    return EXIT.done;
  } catch (error) {
    if (error instanceof UsageError) {
      console.error(`${error.message}\n\n${command ? `Usage: lanthorn ${command.usage}` : HELP}`);
      return EXIT.badUsage;
    }
    console.error(error instanceof InputError ? error.message : `That could not be done: ${causeOf(error)}.`);
    return EXIT.badInput;
  }
}

// A reader such as `head` may stop listening early.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});
process.exitCode = await main(process.argv.slice(2));
