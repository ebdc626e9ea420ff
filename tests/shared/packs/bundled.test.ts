import { expect, test } from 'vitest';
import { unknownKeys } from '@shared/base/unknown-keys';
import { allEntries, entryKey } from '@shared/model/content/content';
import { packSchema } from '@shared/model/content/pack';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { bundledPack } from '@shared/packs/bundled';
import { faultsOf } from '@shared/packs/faults';
import { gameContent, gameOf } from '@shared/rules/registry';

const PACK_IDS = [...new Set(RULESET_IDS.flatMap((id) => gameOf(id).packs))];

test.each(PACK_IDS)('the pack %s fits the schema, and its entries need no parsing', (id) => {
  const pack = bundledPack(id);
  expect([...unknownKeys(packSchema, pack)]).toEqual([]);
  expect(allEntries(packSchema.parse(pack))).toEqual(allEntries(pack));
  const keys = allEntries(pack).map(({ kind, entry }) => entryKey(kind, entry.id));
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test.each(RULESET_IDS)('every entry of %s passes the checks that a referee’s must', (id) => {
  const game = gameContent(id);
  const faults = allEntries(game).flatMap((each) =>
    faultsOf(each, { game, content: game }).map(({ cause }) => `${each.entry.id}: ${cause}`),
  );
  expect(faults).toEqual([]);
});
