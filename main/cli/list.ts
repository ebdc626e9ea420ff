import type { RulesetId } from '@shared/model/ruleset-ids';
import { gameContent, rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../library/packs';
import { summariseEntries, summariseWithVariants } from './summaries';

/** A game's bundled contents, as the `list` command prints them. */
export function list(rulesetId: RulesetId): object {
  const { name, packId } = rulesetOf(rulesetId);
  const monsters = bundledPack(packId).monsters.flatMap((monster) =>
    summariseWithVariants(rulesetOf(rulesetId), monster),
  );
  return { ruleset: rulesetId, name, ...summariseEntries(gameContent(rulesetId)), monsters };
}
