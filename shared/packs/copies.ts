import type { Patch } from 'immer';
import type { z } from 'zod';
import { perRecord } from '../base/memo';
import { partsOf, type Schema } from '../base/schema-parts';
import { type Campaign, campaignSchema } from '../model/campaign/campaign';
import type { PackCopies } from '../model/campaign/pack-copies';
import {
  allEntries,
  type Content,
  CONTENT_KINDS,
  contentFrom,
  ENTRY_SCHEMAS,
  type Entry,
  entryKey,
  type PackContent,
} from '../model/content/content';
import { type Monster, monsterSchema } from '../model/content/monster';
import type { Pack } from '../model/content/pack';
import type { RulesetId } from '../model/ruleset-ids';
import { areAlike } from './compare';
import { referencesIn } from './references';
import { listsCastBy } from './spell-lists';

export function isForGame({ ruleset }: Pick<Pack, 'ruleset'>, rulesetId: RulesetId): boolean {
  return ruleset === undefined || ruleset === rulesetId;
}

function soundCopies<Value>(copies: PackCopies, kind: string, schema: z.ZodType<Value>): Value[] {
  return Object.entries(copies).flatMap(([key, { entry }]) =>
    key.startsWith(entryKey(kind, '')) ? (schema.safeParse(entry).data ?? []) : [],
  );
}

export const contentOfCopies = perRecord((copies: PackCopies): PackContent => ({
  ...contentFrom((kind) => soundCopies<Entry>(copies, kind, ENTRY_SCHEMAS[kind])),
  monsters: soundCopies(copies, 'monsters', monsterSchema),
}));

function monstersNamedIn(pack: PackContent): Set<string> {
  const references = allEntries(pack).flatMap(({ kind, entry }) => referencesIn(kind, entry));
  return new Set(references.flatMap(({ target, id }) => (target === 'monsters' ? id : [])));
}

/** The monsters of a pack that its entries name, and the first `spare` of the pack besides, without their pictures. */
export function monstersToLend(pack: PackContent, spare = 0): Monster[] {
  const named = monstersNamedIn(pack);
  return (pack.monsters ?? [])
    .filter(({ id }, at) => at < spare || named.has(id))
    .map((monster) => ({ ...monster, picture: undefined, sourceText: undefined }));
}

function entriesToCopy(pack: PackContent): [key: string, entry: Entry][] {
  return [
    ...allEntries(pack).map(({ kind, entry }): [string, Entry] => [entryKey(kind, entry.id), entry]),
    ...monstersToLend(pack).map((monster): [string, Entry] => [entryKey('monsters', monster.id), monster]),
  ];
}

function wordsIn(schema: Schema, whole: unknown): string[] {
  return [...partsOf(schema, whole)].flatMap(({ value }) => (typeof value === 'string' ? value : []));
}

/**
 * Of the copies that have left a campaign's packs, those that its characters still need: their classes, races and spells,
 * and whatever those name in turn. Any word that is an entry's id counts as naming it, which errs towards keeping.
 */
function keysInUse({ characters, packCopies }: Campaign, left: readonly string[]): Set<string> {
  const content = contentOfCopies(packCopies);
  const entries = allEntries(content);
  const words = new Set(wordsIn(campaignSchema.shape.characters, characters));
  const keys = new Set<string>();
  for (const word of words) {
    for (const { kind, entry } of entries.filter((each) => each.entry.id === word)) {
      keys.add(entryKey(kind, word));
      for (const named of wordsIn(ENTRY_SCHEMAS[kind], entry)) words.add(named);
    }
    keys.add(entryKey('monsters', word));
    // A class that has left takes its spell list along. While it is in a pack, the referee may remove its spells.
    const leaving = content.classes?.filter(({ id }) => id === word && left.includes(entryKey('classes', id)));
    for (const list of leaving?.flatMap(listsCastBy) ?? [])
      for (const spell of content.spells ?? []) if (spell.list === list) words.add(spell.id);
  }
  return keys;
}

/**
 * What brings a campaign's copies into step with its packs. `packs` are those that it has on, in order, with null for
 * one that has not reached this computer. An entry that has left the packs stays for as long as a character needs it.
 */
export function patchesToCopies(
  campaign: Campaign,
  packs: ReadonlyMap<string, PackContent | null>,
  own: Content,
): Patch[] {
  const wanted = new Map<string, PackCopies[string]>();
  for (const [packId, pack] of packs) {
    if (pack) for (const [key, entry] of entriesToCopy(pack)) wanted.set(key, { packId, entry });
    else
      for (const [key, copy] of Object.entries(campaign.packCopies)) if (copy.packId === packId) wanted.set(key, copy);
  }
  const left = Object.keys(campaign.packCopies).filter((key) => !wanted.has(key));
  const needed = left.length > 0 ? keysInUse(campaign, left) : new Set();
  // The game's own entry comes back in place of one that had replaced it.
  for (const kind of [...CONTENT_KINDS, 'monsters' as const])
    for (const { id } of own[kind]) needed.delete(entryKey(kind, id));
  return [
    ...left.filter((key) => !needed.has(key)).map((key): Patch => ({ op: 'remove', path: ['packCopies', key] })),
    ...[...wanted]
      .filter(([key, copy]) => !areAlike(copy, campaign.packCopies[key]))
      .map(([key, value]): Patch => ({ op: 'add', path: ['packCopies', key], value })),
  ];
}
