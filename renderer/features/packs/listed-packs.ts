import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import type { PackSummary } from '@shared/ipc/library';
import type { PackContent } from '@shared/model/content/content';
import { RULESET_IDS, type RulesetId } from '@shared/model/ruleset-ids';
import { coverOf } from '@shared/packs/bundled';
import { contentOfCopies } from '@shared/packs/copies';
import { mergeContent } from '@shared/packs/merge';
import type { EntrySetting } from '@shared/packs/references';
import { gameContent } from '@shared/rules/registry';
import { useCatalogue } from '../../cache/catalogue';
import { useCampaign } from '../../state/campaign-store';
import { gameKey } from '../../state/packs-view';
import { request } from '../../state/requests';

/** A pack of the referee's, or a game's own. */
export interface ListedPack {
  readonly key: string;
  readonly name: string;
  readonly ruleset?: RulesetId;
  readonly isGame: boolean;
  /** How the library lists it. A game that has no monsters of its own is not there. */
  readonly summary?: PackSummary;
  readonly content: PackContent;
}

const NOTHING: PackContent = {};

/** The entries of the referee's packs, by the pack's id. An older version is shown until the present one arrives. */
const useContents = create<{ contents: ReadonlyMap<string, PackContent> }>(() => ({ contents: new Map() }));
const asked = new Map<string, string>();

async function load({ id, hash }: PackSummary): Promise<void> {
  if (asked.get(id) === hash) return;
  asked.set(id, hash);
  const content = await request(window.lanthorn.readPackContent({ packId: id }));
  if (content && asked.get(id) === hash)
    useContents.setState(({ contents }) => ({ contents: new Map(contents).set(id, content) }));
}

/** The open game's pack, then the referee's, then the other games'. */
export function useListedPacks(): readonly ListedPack[] {
  const indexedPacks = useCatalogue((catalogue) => catalogue.indexedPacks);
  const contents = useContents((state) => state.contents);
  const rulesetId = useCampaign((campaign) => campaign.rulesetId);
  useEffect(() => {
    for (const { pack } of indexedPacks) if (!pack.bundled) void load(pack);
  }, [indexedPacks]);
  return useMemo(() => {
    const summaries = indexedPacks.map(({ pack }) => pack);
    const gamePack = (ruleset: RulesetId): ListedPack => ({
      key: gameKey(ruleset),
      name: coverOf(ruleset).name,
      ruleset,
      isGame: true,
      summary: summaries.find(({ id, bundled }) => bundled && id === ruleset),
      content: gameContent(ruleset),
    });
    const own = summaries
      .filter(({ bundled }) => !bundled)
      .map((summary): ListedPack => {
        const { id, name, ruleset } = summary;
        return { key: id, name, ruleset, isGame: false, summary, content: contents.get(id) ?? NOTHING };
      });
    return [gamePack(rulesetId), ...own, ...RULESET_IDS.filter((id) => id !== rulesetId).map(gamePack)];
  }, [indexedPacks, contents, rulesetId]);
}

export interface PackSetting extends EntrySetting {
  readonly rulesetId: RulesetId;
  /** The pack's entries, over those of the other packs that are in use with it. */
  readonly library: PackContent;
}

/** What a pack's entries are judged against: its own game, or else the open one. With no pack, the open campaign. */
export function useSetting(pack: Pick<ListedPack, 'ruleset' | 'isGame' | 'content'> | undefined): PackSetting {
  const openId = useCampaign((campaign) => campaign.rulesetId);
  const copies = useCampaign((campaign) => campaign.packCopies);
  const rulesetId = pack?.ruleset ?? openId;
  const own = !pack || pack.isGame ? NOTHING : pack.content;
  return useMemo(() => {
    const game = gameContent(rulesetId);
    const library = mergeContent([rulesetId === openId ? contentOfCopies(copies) : NOTHING, own]);
    return { rulesetId, game, library, content: mergeContent([game, library]) };
  }, [rulesetId, openId, copies, own]);
}
