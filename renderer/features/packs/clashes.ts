import type { Campaign } from '@shared/model/campaign/campaign';
import { allEntries, entryKey, type KindedEntry } from '@shared/model/content/content';
import { isForGame } from '@shared/packs/copies';
import type { ListedPack } from './listed-packs';

/** How an entry stands with those of the same id in the other packs that a campaign plays by. */
interface Clash {
  readonly wins: boolean;
  readonly sentence: string;
}

/** Gives the clash of each of a pack's entries, where there is one. The game's own pack is first, and the last wins. */
export function clashFinder(
  pack: ListedPack,
  packs: readonly ListedPack[],
  { rulesetId, packIds }: Pick<Campaign, 'rulesetId' | 'packIds'>,
): (each: KindedEntry) => Clash | undefined {
  const ticked = packIds.flatMap((id) => packs.find(({ key }) => key === id) ?? []);
  const inPlay = [...packs.filter(({ isGame }) => isGame), ...ticked].filter((each) => isForGame(each, rulesetId));
  const keys = inPlay.map(
    ({ content }) => new Set(allEntries(content).map(({ kind, entry }) => entryKey(kind, entry.id))),
  );
  return ({ kind, entry }) => {
    const having = inPlay.filter((_, at) => keys[at]?.has(entryKey(kind, entry.id)));
    const [last, before] = having.toReversed();
    if (!last || !before || !having.includes(pack)) return undefined;
    return last === pack
      ? { wins: true, sentence: `It takes the place of the one in ${before.name}.` }
      : { wins: false, sentence: `This campaign uses the one in ${last.name} in its place.` };
  };
}
