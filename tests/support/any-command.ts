import { z } from 'zod';
import { COMMANDS } from '@shared/commands';
import { monsterSchema } from '@shared/model/content/monster';
import { id } from '@shared/model/fields';
import { rulesOf } from '@shared/rules/registry';
import { bundledPack } from '../../main/library/packs';
import { PICTURE } from './random-commands';

const WORDS = ['1d6', '2', 'Torch', 'A', 'gp', 'Bryn, fighter 1, 8 hp', 'Château 龍', 'asleep'];
const TRIES = 12;

/** Lists of ids, one for each kind of record in a campaign or a ruleset. */
function idsIn(value, kind = '', found = new Map<string, string[]>(), seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value) || kind === 'monster') return found;
  seen.add(value);
  for (const [key, part] of Object.entries(value)) {
    const isEntry = /^\d+$/.test(key);
    const named = isEntry && (Array.isArray(value) ? part?.id : key);
    if (typeof named === 'string') found.set(kind, [...(found.get(kind) ?? []), named]);
    idsIn(part, isEntry ? kind : key, found, seen);
  }
  return found;
}

/** The kinds of record that a field of some name, or a command in some family, tends to be about. */
const KINDS = {
  party: ['characters'],
  store: ['characters'],
  gear: ['characters', 'hoards'],
  item: ['gear'],
  treasure: ['hoards'],
  creature: ['characters', 'foes'],
  target: ['seats'],
  attacker: ['seats'],
  turn: ['seats'],
  screen: ['panels'],
  leaf: ['leaves'],
  trap: ['rooms', 'traps'],
  victory: ['victories'],
};

/** Tries at a command of a given type, made up from its schema, so that a new command is covered with no code here. */
export function attemptsAt(type: string, campaign, dice, monsters = bundledPack().monsters) {
  const any = (list) => list[dice.roll(Math.max(1, list.length)) - 1];
  const [own, ruled] = [idsIn(campaign), idsIn(rulesOf(campaign))];
  const idFor = (pools: Map<string, string[]>, key: string) => {
    const noun = key.replace(/(Ids?|^ids?|^to|^from)$/, '') || type.split('/')[0];
    const likely = (KINDS[noun] ?? [`${noun}s`, noun]).flatMap((kind) => pools.get(kind) ?? []);
    return any(likely.length > 0 && dice.roll(5) > 1 ? likely : (any([...pools.values()]) ?? ['1']));
  };
  const some = (schema, key: string, depth: number) => {
    const { def } = schema;
    const inner = (part, name = key) => some(part, name, depth + 1);
    if (schema === monsterSchema) return any(monsters);
    if (schema === id) return idFor(own, key);
    if (key === 'picture') return PICTURE;
    if (schema instanceof z.ZodObject)
      return Object.fromEntries(Object.entries(schema.shape).map(([name, field]) => [name, inner(field, name)]));
    const isLeftOut = depth > 4 || dice.roll(3) === 1;
    switch (def.type) {
      case 'optional':
      case 'default':
      case 'prefault':
        return isLeftOut ? undefined : inner(def.innerType);
      case 'nullable':
        return isLeftOut ? null : inner(def.innerType);
      case 'string':
        return /(^id|Id)$/.test(key) || ruled.has(`${key}s`) ? idFor(ruled, key) : any(WORDS);
      case 'number': {
        const wanted = /^[xy]$/.test(key) ? dice.roll(1200) : dice.roll(6) - 1;
        return Math.min(Math.max(wanted, schema.minValue ?? 0), schema.maxValue ?? Infinity);
      }
      case 'boolean':
        return dice.roll(2) === 1;
      case 'enum':
        return any(schema.options);
      case 'literal':
        return any(def.values);
      case 'union':
        return inner(any(def.options));
      case 'tuple':
        return def.items.map((item) => inner(item));
      case 'array':
        return Array.from({ length: depth > 9 ? 0 : any([1, 1, 3]) }, () => inner(def.element));
      case 'record':
        return { [inner(def.keyType, 'creature')]: inner(def.valueType) };
      default:
        return def.innerType ? inner(def.innerType) : undefined;
    }
  };
  return Array.from({ length: TRIES }, () => ({ ...some(COMMANDS[type].input, '', 0), type }));
}
