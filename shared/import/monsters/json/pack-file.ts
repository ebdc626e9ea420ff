import { z } from 'zod';
import { InputError } from '../../../base/errors';
import { isRecord } from '../../../base/is-record';
import { refuseTooMany } from '../../../base/limits';
import { didYouMean, unknownKeys } from '../../../base/unknown-keys';
import { quote } from '../../../base/words';
import { CONTENT_KINDS, contentFrom, entryKey } from '../../../model/content/content';
import { type Monster, monsterSchema, slug } from '../../../model/content/monster';
import {
  newPack,
  type Pack,
  PACK_FORMAT,
  PACK_VERSION,
  packSchema,
  versionNeededBy,
} from '../../../model/content/pack';
import { RULESET_IDS, type RulesetId } from '../../../model/ruleset-ids';
import { withGuesses } from '../../../packs/guess/monster';
import { idMaker, slugOf } from '../../../packs/ids';
import { unknownWordsIn, vocabularyWith, withKnownWords } from '../../../packs/vocabulary';
import { rulesetOf } from '../../../rules/registry';
import { readEntries, readList } from '../../content/entries';
import { linkEntries } from '../../content/link-entries';
import { describeIssue } from '../../content/messages';
import type { Problem } from '../result';

/** Only the keys are checked against this. Each list is read by itself. */
const headingSchema = z.object(
  Object.fromEntries([...packSchema.keyof().options, '$schema'].map((key) => [key, z.unknown()])),
);

function checkVersion(version: unknown): void {
  if (version === undefined || packSchema.shape.version.safeParse(version).success) return;
  throw new InputError(
    typeof version === 'number' && version > PACK_VERSION
      ? `This pack is of version ${version}, and this Lanthorn reads up to version ${PACK_VERSION}. Update Lanthorn to import it.`
      : `The pack's "version" must be the number 1 or ${PACK_VERSION}.`,
  );
}

/** A pack of version 1 may use the key for a note of its own. In a later one, a wrong game would give wrong rules. */
function readRuleset({ ruleset, version }: Record<string, unknown>, problems: Problem[]): RulesetId | undefined {
  if (ruleset === undefined || ruleset === null) return undefined;
  const typed = typeof ruleset === 'string' ? ruleset : JSON.stringify(ruleset);
  const known = RULESET_IDS.find((id) => id === slugOf(typed).replace(/^the-/, ''));
  if (known) return known;
  const message = `The "ruleset" ${quote(typed)} is not one of ${RULESET_IDS.join(', ')}.${didYouMean(typed, RULESET_IDS)}`;
  if (version !== 1) throw new InputError(message);
  problems.push({ where: 'the pack', message: `${message} It is left out.` });
  return undefined;
}

function readMonsters(list: unknown, problems: Problem[]): { item: Monster; where: string }[] {
  if (!Array.isArray(list)) {
    if (list) problems.push({ where: 'the pack', message: '"monsters" is left out: it must be a list in [ ].' });
    return [];
  }
  refuseTooMany(list.length);
  const makeId = idMaker(list.flatMap((entry) => (isRecord(entry) ? (slug.safeParse(entry.id).data ?? []) : [])));
  const used = new Set<string>();
  const idFor = (entry: Record<string, unknown>, name: string): { id: string; problem?: string } => {
    const stated = slug.safeParse(entry.id).data;
    const id = stated !== undefined && !used.has(stated) ? stated : makeId(stated ?? name);
    used.add(id);
    if (stated === id || entry.id === undefined) return { id };
    const cause = stated
      ? `The id ${quote(stated)} is taken`
      : 'An id may hold only lower-case letters, digits and hyphens';
    return { id, problem: `${cause}, so it becomes "${id}".` };
  };
  return readList(list, { word: 'monster', schema: monsterSchema }, idFor, problems).map(({ item, where }) => ({
    item: withGuesses(item),
    where,
  }));
}

/**
 * Whether this is a pack. One that does not say so is known by its lists of entries, as long as its other keys are
 * a pack's and any monsters are written as a pack's are. Other programs' creatures have `spells` and `items` too.
 */
export function isPack(json: Record<string, unknown>): boolean {
  if (json.format !== undefined) return typeof json.format === 'string' && slugOf(json.format) === PACK_FORMAT;
  const others = Object.keys(json).filter((key) => !Object.hasOwn(headingSchema.shape, key));
  const listOf = (key: string): unknown[] => (Array.isArray(json[key]) ? json[key] : []);
  return (
    others.length <= Number('ruleset' in json || 'version' in json) &&
    CONTENT_KINDS.some((kind) => listOf(kind).some(isRecord)) &&
    listOf('monsters').every((monster) => isRecord(monster) && isRecord(monster.hitDice))
  );
}

/** Reads parsed JSON as a Lanthorn pack, whose good entries come in even when others are bad. */
export function readPackFile(json: Record<string, unknown>, fallbackName: string): { pack: Pack; problems: Problem[] } {
  checkVersion(typeof json.version === 'string' ? Number(json.version) : json.version);
  const problems: Problem[] = [...unknownKeys(headingSchema, json)].map((message) => ({ where: 'the pack', message }));
  const lists = ['monsters', ...CONTENT_KINDS];
  if (lists.every((key) => json[key] === undefined || (Array.isArray(json[key]) && json[key].length === 0))) {
    const cause = json.monsters
      ? 'the pack\'s "monsters" list is empty'
      : `the pack has none of the lists ${lists.join(', ')}`;
    throw new InputError(
      [`No monsters were found, nor anything else: ${cause}.`, ...problems.map(({ message }) => message)].join(' '),
    );
  }

  const readText = (key: 'name' | 'credit'): string | undefined => {
    const { data, error } = packSchema.shape[key].safeParse(json[key], { reportInput: true });
    const issue = json[key] === undefined ? undefined : error?.issues[0];
    if (issue)
      problems.push({ where: 'the pack', message: `${describeIssue({ ...issue, path: [key] })} It is left out.` });
    return data;
  };
  const [name, credit, ruleset] = [readText('name') ?? fallbackName, readText('credit'), readRuleset(json, problems)];
  const places = new Map<string, string>();
  const monsters = readMonsters(json.monsters, problems);
  // A pack for any game is priced as in Basic, where gold is the standard coin.
  const coinWorth = (word: string): number | undefined =>
    rulesetOf(ruleset ?? 'basic').items.coins.find(({ name, short }) => word === name || word === short)?.worth;
  const entries = new Map(CONTENT_KINDS.map((kind) => [kind, readEntries(kind, json[kind], problems, coinWorth)]));
  const vocabulary = vocabularyWith({
    ...contentFrom((kind) => entries.get(kind)?.map(({ item }) => item) ?? []),
    monsters: monsters.map(({ item }) => item),
  });
  const checked = <Item>({ item, where }: { item: Item; where: string }): Item => {
    const known = withKnownWords(item, vocabulary);
    for (const { path, cause } of unknownWordsIn(known, vocabulary))
      problems.push({ where, message: `${z.core.toDotPath(path)}: ${cause}` });
    return known;
  };
  const pack: Pack = {
    ...newPack(name, monsters.map(checked)),
    ...(credit !== undefined && { credit }),
    ...(ruleset && { ruleset }),
    ...contentFrom((kind) =>
      (entries.get(kind) ?? []).map((entry) => {
        places.set(entryKey(kind, entry.item.id), entry.where);
        return checked(entry);
      }),
    ),
  };
  return { pack: linkEntries({ ...pack, version: versionNeededBy(pack) }, places, problems), problems };
}
