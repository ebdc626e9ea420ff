import { z } from 'zod';
import { InputError } from '../../../base/errors';
import { refuseTooMany } from '../../../base/limits';
import { isRecord } from '../../../base/is-record';
import { unknownKeys } from '../../../base/unknown-keys';
import { quote } from '../../../base/words';
import { type Monster, monsterSchema, slug } from '../../../model/content/monster';
import { type Pack, PACK_FORMAT, PACK_VERSION, packSchema } from '../../../model/content/pack';
import { idMaker } from '../../../packs/ids';
import type { Problem } from '../result';

const coverSchema = packSchema.extend({ monsters: z.unknown(), $schema: z.unknown() });
const MOST_CAUSES = 5;

function describeIssue({ path, message, input, code }: z.core.$ZodIssue): string {
  const field = z.core.toDotPath(path);
  if (input === undefined && code !== 'custom') return `${field} is missing`;
  const shown = typeof input === 'object' || code === 'custom' ? '' : ` ${JSON.stringify(input).slice(0, 60)}`;
  return `${field}${shown}: ${message.replace(/^Invalid \w+: /, '').replace(/\.$/, '')}`;
}

function checkVersion(version: unknown): void {
  if (version === 1 || version === PACK_VERSION) return;
  throw new InputError(
    typeof version === 'number' && version > PACK_VERSION
      ? `This pack is of version ${version}, and this Lanthorn reads version ${PACK_VERSION}. Update Lanthorn to import it.`
      : `The pack's "version" must be the number ${PACK_VERSION}.`,
  );
}

function readMonsters(entries: readonly unknown[], problems: Problem[]): Monster[] {
  const statedIds = entries.map((entry) => (isRecord(entry) ? slug.safeParse(entry.id).data : undefined));
  const makeId = idMaker(statedIds.filter((id) => id !== undefined));
  const used = new Set<string>();
  return entries.flatMap((entry, i) => {
    const name = isRecord(entry) && typeof entry.name === 'string' ? entry.name.trim().slice(0, 200) : '';
    const where = `monster ${i + 1}${name && ` (${name})`}`;
    const report = (message: string): never[] => {
      problems.push({ where, message });
      return [];
    };
    if (!isRecord(entry)) return report('The entry is left out: it must be an object in { }.');

    const stated = statedIds[i];
    const id = stated !== undefined && !used.has(stated) ? stated : makeId(stated ?? name);
    const checked = monsterSchema.safeParse({ ...entry, id }, { reportInput: true });
    if (checked.error) {
      const causes = checked.error.issues.slice(0, MOST_CAUSES).map(describeIssue);
      report(`${name || 'The entry'} is left out. ${causes.join('; ')}.`);
    }
    for (const message of unknownKeys(monsterSchema, entry)) report(message);
    if (!checked.data) return [];

    used.add(id);
    if (stated !== undefined && stated !== id) report(`The id ${quote(stated)} is taken, so it becomes "${id}".`);
    else if (stated === undefined && entry.id !== undefined) {
      report(`An id may hold only lower-case letters, digits and hyphens, so it becomes "${id}".`);
    }
    return [checked.data];
  });
}

/** Reads parsed JSON as a Lanthorn pack, whose good entries come in even when others are bad. */
export function readPackFile(json: Record<string, unknown>, fallbackName: string): { pack: Pack; problems: Problem[] } {
  checkVersion(json.version);
  if (!Array.isArray(json.monsters)) throw new InputError('No monsters were found: the pack has no "monsters" list.');
  if (json.monsters.length === 0) throw new InputError('No monsters were found: the pack\'s "monsters" list is empty.');
  refuseTooMany(json.monsters.length);

  const problems: Problem[] = [...unknownKeys(coverSchema, json)].map((message) => ({ where: 'the pack', message }));
  const readText = (key: 'name' | 'credit'): string | undefined => {
    const { data, error } = packSchema.shape[key].safeParse(json[key], { reportInput: true });
    const issue = json[key] === undefined ? undefined : error?.issues[0];
    if (issue)
      problems.push({ where: 'the pack', message: `${describeIssue({ ...issue, path: [key] })}. It is left out.` });
    return data;
  };
  const name = readText('name') ?? fallbackName;
  const credit = readText('credit');
  const monsters = readMonsters(json.monsters, problems);
  return {
    pack: { format: PACK_FORMAT, version: 1, name, ...(credit !== undefined && { credit }), monsters },
    problems,
  };
}
