import { type Campaign, campaignSchema } from './campaign';
import { type CampaignHistory, newHistory } from './history';

/**
 * The campaign as it stands, with nothing that could hold deleted text: no undo history, log or journal of game nights.
 * Past fights stay, since they say which monsters are gone, but once awarded they lose their name and treasure.
 */
export function withoutHistory(campaign: Campaign): CampaignHistory {
  const victories = Object.values(campaign.victories).map(
    (victory) => [victory.id, victory.awarded ? { ...victory, name: 'A fight', treasure: '' } : victory] as const,
  );
  const shown = JSON.stringify({ ...campaign, pictures: undefined });
  const pictures = Object.entries(campaign.pictures).filter(([id]) => shown.includes(`"${id}"`));
  // Parsing drops whatever this version does not know, and so cannot show.
  return newHistory(
    campaignSchema.parse({
      ...campaign,
      victories: Object.fromEntries(victories),
      pictures: Object.fromEntries(pictures),
      aftermath: undefined,
      nights: undefined,
      tries: {},
      packChange: null,
    }),
  );
}
