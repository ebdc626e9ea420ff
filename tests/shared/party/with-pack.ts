import { newCampaign } from '@shared/commands/new-campaign';
import { SeededTable } from '../../golden/campaigns';

/** A campaign's copies of a pack's entries, as main keeps them. */
export function copiesOf(pack) {
  const copies = Object.entries(pack).flatMap(([kind, entries]) =>
    entries.map((entry) => [`${kind}/${entry.id}`, { packId: 'mine', entry }]),
  );
  return Object.fromEntries(copies);
}

export function campaignWith(game, pack, options = []) {
  return { ...newCampaign('Test', game, []), options, packCopies: copiesOf(pack) };
}

export function tableWith(game, pack, seed = 1) {
  return new SeededTable(campaignWith(game, pack), seed);
}
