import { resolve } from 'node:path';
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { messageOf } from '@shared/base/errors';
import type { ImportOptions } from '@shared/import/monsters/result';
import { PAPERS } from '@shared/ipc/fields';
import { PRINT_KINDS } from '@shared/ipc/printing';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { readCapped } from '../capped/read-capped';
import { diceOdds, rollOnce } from './roll';

const MOST_FIGHTS = 10_000_000;

export class UsageError extends Error {}

export interface CliCommand {
  readonly usage: string;
  readonly summary: string;
  run(args: string[]): object | Promise<object>;
}

function parse<Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ args: string[]; options: Options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

/** `npm run` changes to the project's folder, and puts the folder that it was called from in `INIT_CWD`. */
export function pathFrom(given: string): string {
  return resolve((process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) || '.', given);
}

function onlyPath(positionals: string[], what: string): string {
  const [path] = positionals;
  if (path === undefined || positionals.length > 1) throw new UsageError(`Give one ${what}.`);
  return pathFrom(path);
}

function oneOf<Choice extends string>(
  flag: string,
  given: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((known) => known.toLowerCase() === given?.toLowerCase());
  if (given !== undefined && !choice) throw new UsageError(`${flag} is ${choices.join(' or ')}.`);
  return choice;
}

function seedFrom(given: string | undefined): number | undefined {
  if (given !== undefined && !/^-?\d{1,15}$/.test(given)) throw new UsageError('--seed is a whole number.');
  return given === undefined ? undefined : Number(given);
}

const IMPORT_FLAGS = { 'armor-class': { type: 'string' }, choose: { type: 'string', multiple: true } } as const;
const IMPORT_USAGE = '[--armor-class ascending|descending] [--choose ID=VALUE]...';

function importOptions(values: { 'armor-class'?: string; choose?: string[] }): ImportOptions {
  const choices = (values.choose ?? []).map((given): [string, string] => {
    const at = given.lastIndexOf('=');
    if (at < 1) throw new UsageError('--choose takes the id of a choice and a value, such as "column:TW=hitDice".');
    return [given.slice(0, at), given.slice(at + 1)];
  });
  const armorClass = oneOf('--armor-class', values['armor-class'], ['ascending', 'descending']);
  return { armorClass, choices: Object.fromEntries(choices) };
}

export const CLI_COMMANDS: Readonly<Record<string, CliCommand>> = {
  inspect: {
    usage: `inspect PATH ${IMPORT_USAGE}`,
    summary: 'Show what importing a file, a folder or a zip would bring.',
    run(args) {
      const { values, positionals } = parse(args, IMPORT_FLAGS);
      const [path, options] = [onlyPath(positionals, 'file or folder'), importOptions(values)];
      return readCapped('inspect', [path, options]);
    },
  },
  convert: {
    usage: `convert PATH -o PACK ${IMPORT_USAGE}`,
    summary: 'Write what inspect shows as a Lanthorn pack.',
    run(args) {
      const { values, positionals } = parse(args, { ...IMPORT_FLAGS, output: { type: 'string', short: 'o' } });
      const [path, options] = [onlyPath(positionals, 'file or folder'), importOptions(values)];
      if (!values.output) throw new UsageError('Name the pack to write with -o.');
      return readCapped('convert', [path, pathFrom(values.output), options]);
    },
  },
  list: {
    usage: `list ${RULESET_IDS.join('|')}`,
    summary: 'List the classes, races, spells, items, monsters and tables that a game comes with.',
    async run(args) {
      const { positionals } = parse(args, {});
      const rulesetId = positionals.length === 1 && oneOf('The game', positionals[0], RULESET_IDS);
      if (!rulesetId) throw new UsageError('Name one game.');
      return (await import('./list')).list(rulesetId);
    },
  },
  odds: {
    usage: 'odds SCENARIO [--fights N] [--seed S]',
    summary: 'Fight a scenario many times, and give its odds.',
    async run(args) {
      const { values, positionals } = parse(args, { fights: { type: 'string' }, seed: { type: 'string' } });
      const [path, seed] = [onlyPath(positionals, 'scenario file'), seedFrom(values.seed)];
      const { fights = '10000' } = values;
      if (!/^\d+$/.test(fights) || Number(fights) < 1 || Number(fights) > MOST_FIGHTS)
        throw new UsageError('--fights is a whole number from 1 to 10000000.');
      return (await import('./odds')).odds(path, Number(fights), seed);
    },
  },
  roll: {
    usage: 'roll EXPRESSION [--seed S] [--odds]',
    summary: 'Roll dice, or give their exact distribution.',
    run(args) {
      const { values, positionals } = parse(args, { seed: { type: 'string' }, odds: { type: 'boolean' } });
      if (positionals.length === 0) throw new UsageError('Give dice to roll, such as 3d6+2.');
      const seed = seedFrom(values.seed);
      return values.odds ? diceOdds(positionals.join(' ')) : rollOnce(positionals.join(' '), seed);
    },
  },
  pdf: {
    usage: 'pdf CAMPAIGN [--encounter NAME] [--document booklet|cards|screen|handout] [--paper A4|Letter] -o FILE',
    summary: 'Print the booklet of a campaign, one encounter, or another document.',
    async run(args) {
      const { values, positionals } = parse(args, {
        encounter: { type: 'string' },
        document: { type: 'string' },
        paper: { type: 'string' },
        output: { type: 'string', short: 'o' },
      });
      const campaign = onlyPath(positionals, 'campaign folder');
      if (!values.output) throw new UsageError('Name the PDF to write with -o.');
      const paper = oneOf('--paper', values.paper, PAPERS) ?? 'A4';
      const kind = oneOf('--document', values.document, PRINT_KINDS);
      return (await import('./pdf')).pdf(campaign, values.encounter, paper, pathFrom(values.output), kind);
    },
  },
};
