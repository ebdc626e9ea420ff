import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { z } from 'zod';
import { InputError } from '../../base/errors';
import { isRecord } from '../../base/is-record';
import { parseJson } from '../../base/parse-json';
import { unknownKeys } from '../../base/unknown-keys';
import { HOUSE_FIELDS, keyOf, type OwnRule, RULE_SCHEMAS, ruleListSchema } from '../../model/campaign/own-rules';
import type { RulesChoice } from '../../model/campaign/rules-choice';
import type { Content } from '../../model/content/content';
import { name } from '../../model/fields';
import { RULESET_IDS, type RulesetId } from '../../model/ruleset-ids';
import { guessOwnItem } from '../../packs/guess/item';
import { keyedEdit, positionalEditSchema, withKeyedEdit } from '../../packs/positional';
import { unknownWordsIn, vocabularyWith, withKnownWords } from '../../packs/vocabulary';
import { gameOf, rulesetOf } from '../registry';
import { type Fault, faultOf } from './faults';

export const MOST_FILE_BYTES = 2_000_000;
const FORMAT = 'lanthorn-house-rules';
const VERSION = 2;

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z
    .int()
    .min(1)
    .max(VERSION, `This Lanthorn reads up to version ${VERSION}. A later file needs a later Lanthorn`)
    .default(1),
  name: name.default('House rules'),
  // The game may be given by its name, such as "First Quest".
  game: z
    .string()
    .transform((game) => game.trim().toLowerCase().replace(/^the /, '').replace(/\s+/g, '-'))
    .pipe(z.enum(RULESET_IDS)),
  switches: HOUSE_FIELDS.options,
  rules: ruleListSchema,
});

/** What a file holds that can be used in one game. */
export interface RuleSet {
  readonly name: string;
  readonly switches: readonly string[];
  readonly rules: readonly OwnRule[];
  /** The rules that only another game could use, each with the reason. */
  readonly leftOut: readonly string[];
  /** The conditions and tags that no game knows. The rules that use them come in all the same. */
  readonly doubts: readonly string[];
}

export function writeRules(title: string, { rulesetId, options, ownRules }: RulesChoice): string {
  const known = options.filter((id) => gameOf(rulesetId).houseRules.some((rule) => rule.id === id));
  const file = {
    format: FORMAT,
    version: VERSION,
    name: title,
    game: rulesetId,
    switches: known,
    rules: ownRules.rules,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** An error that gives the line of a fault. For a missing field, that is the line of the object that should hold it. */
function errorAt(text: string, { path, cause }: Fault): InputError {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const nodes = path.map((_, cut) => tree && findNodeAtLocation(tree, path.slice(0, path.length - cut)));
  const line = text.slice(0, nodes.find(Boolean)?.offset ?? 0).split(/\r\n?|\n/).length;
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key.slice(0, 60)}`)).join('');
  return new InputError(`Line ${line}${place && `, ${place.slice(1)}`}: ${cause.replace(/\.$/, '')}.`);
}

function causeOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_union') return `A rule’s kind is one of ${Object.keys(RULE_SCHEMAS).join(', ')}`;
  if (issue.input === undefined) return 'This is missing';
  if (issue.code === 'invalid_value') return `This must be one of ${issue.values.join(', ')}`;
  if (issue.code === 'invalid_type') {
    const kinds: Record<string, string> = {
      int: 'a whole number',
      number: 'a number, without quotes',
      string: 'text in quotes',
      boolean: 'true or false',
      array: 'a list',
      tuple: 'a list',
    };
    return `This must be ${kinds[issue.expected] ?? 'a set of fields in { }'}`;
  }
  if (issue.code !== 'too_big' && issue.code !== 'too_small') return undefined;
  const bound = issue.code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  const units: Record<string, string> = { string: 'letters', array: 'entries' };
  return issue.origin in units ? `This must have ${bound} ${units[issue.origin]}` : `This must be ${bound}`;
}

/** A mistyped key would otherwise be dropped in silence, and the rule would do something else. */
function findUnknownKey(data: Record<string, unknown>, rules: readonly OwnRule[]): Fault | undefined {
  const given = Array.isArray(data.rules) ? (data.rules as unknown[]) : [];
  const [unknown] = [
    ...unknownKeys(fileSchema, data),
    ...rules.flatMap(({ kind }, at) => [...unknownKeys(RULE_SCHEMAS[kind], given[at], `rules[${at}]`)]),
  ];
  if (unknown === undefined) return undefined;
  const [, place = '', hint = ''] = /^The key .(.*). is not known and is left out\.(.*)$/s.exec(unknown) ?? [];
  const path = place.split(/[.[\]]+/).flatMap((key) => (key === '' ? [] : /^\d+$/.test(key) ? Number(key) : key));
  return { path, cause: `This key is not known.${hint}` };
}

/** Lists unknown tags and conditions. Modifiers are not checked, since they may name any creature. */
function listUnknownWords(rules: readonly OwnRule[]): string[] {
  const vocabulary = vocabularyWith({ rules } as Partial<Content>);
  return rules.flatMap((rule) =>
    rule.kind === 'modifier' ? [] : unknownWordsIn(rule, vocabulary).map(({ cause }) => `${rule.name}: ${cause}`),
  );
}

/** Converts each edited table that is given as all its rows, in order, to an edit by key. */
function withKeyedEdits(text: string, data: Record<string, unknown>): Record<string, unknown> {
  const game = fileSchema.shape.game.safeParse(data.game).data;
  if (!game || !Array.isArray(data.rules)) return data;
  const rules = (data.rules as unknown[]).map((rule, at) => {
    if (!isRecord(rule) || rule.kind !== 'table' || !('rows' in rule)) return rule;
    const { data: edit, error } = positionalEditSchema.safeParse(rule, { error: causeOf });
    const [issue] = error?.issues ?? [];
    const fault = edit ? keyedEdit(game, edit).problems[0] : { path: issue?.path ?? [], cause: issue?.message ?? '' };
    if (fault) throw errorAt(text, { ...fault, path: ['rules', at, ...(fault.path as Fault['path'])] });
    return withKeyedEdit(game, rule);
  });
  return { ...data, rules };
}

/** Reads a file for a campaign of one game. Throws an InputError with the place and cause of the first fault. */
export function readRules(text: string, into: RulesetId): RuleSet {
  if (text.trim() === '') throw new InputError('The file is empty.');
  const given = parseJson(text);
  if (!isRecord(given) || given.format !== FORMAT)
    throw errorAt(text, { path: ['format'], cause: `A file of house rules has "format": "${FORMAT}"` });
  const data = withKeyedEdits(text, given);
  const result = fileSchema.safeParse(data, { error: causeOf });
  if (!result.success) {
    const { path = [], message = '' } = result.error.issues[0] ?? {};
    throw errorAt(text, { path: path as Fault['path'], cause: message });
  }
  // In version 1, an item's name decided some of what its tags do now.
  const upgrade = (rule: OwnRule): OwnRule =>
    rule.kind === 'item' && result.data.version === 1 ? guessOwnItem(rule) : rule;
  const file = { ...result.data, rules: withKnownWords(result.data.rules.map(upgrade)) };
  const { game, switches, rules } = file;
  const written = rulesetOf(game, switches);
  const faults = [
    findUnknownKey(data, rules),
    ...switches.map((id, at) =>
      gameOf(game).houseRules.some((rule) => rule.id === id)
        ? null
        : { path: ['switches', at], cause: `${written.name} has no switch called “${id}”` },
    ),
    ...rules.map((rule, at) => {
      const isDuplicate = rules.findIndex((other) => keyOf(other) === keyOf(rule)) < at;
      const fault = isDuplicate
        ? { path: ['name'], cause: 'An earlier rule of this kind has this name' }
        : faultOf(rule, written, rules);
      return fault && { ...fault, path: ['rules', at, ...fault.path] };
    }),
  ];
  const fault = faults.find(Boolean);
  if (fault) throw errorAt(text, fault);
  const set = game === into ? { name: file.name, switches, rules, leftOut: [] } : adaptToGame(file, into);
  return { ...set, doubts: listUnknownWords(set.rules) };
}

function adaptToGame(
  { name, game, switches, rules }: z.infer<typeof fileSchema>,
  into: RulesetId,
): Omit<RuleSet, 'doubts'> {
  const printed = rulesetOf(into);
  const foreign = `It belongs to ${gameOf(game).name}`;
  const leftOut = gameOf(game)
    .houseRules.filter(({ id }) => switches.includes(id))
    .map(({ label }) => `${label}: ${foreign}.`);
  let kept = rules;
  // A class that is left out takes its spells with it.
  for (let before = Infinity; kept.length < before;) {
    before = kept.length;
    kept = kept.filter((rule, _at, all) => {
      const cause = rule.kind === 'table' ? foreign : faultOf(rule, printed, all)?.cause;
      if (cause) leftOut.push(`${rule.name}: ${cause}.`);
      return !cause;
    });
  }
  return { name, switches: [], rules: kept, leftOut };
}
