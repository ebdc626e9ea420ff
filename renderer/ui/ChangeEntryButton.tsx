import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { type ContentKind, entriesOf, entryKey } from '@shared/model/content/content';
import { gameContent } from '@shared/rules/registry';
import { useCampaign } from '../state/campaign-store';
import { showEntry } from '../state/packs-view';
import { IconButton } from './Button';

/** Leads to an entry in Packs. A house rule's spell, item or class is in no pack, and gets no button. */
export function ChangeEntryButton({
  kind,
  id,
  name,
}: {
  kind: ContentKind;
  id: string;
  name: string;
}): ReactElement | null {
  const isInPack = useCampaign(
    ({ rulesetId, packCopies }) =>
      entryKey(kind, id) in packCopies || entriesOf(gameContent(rulesetId), kind).some((entry) => entry.id === id),
  );
  if (!isInPack) return null;
  return (
    <IconButton icon={Pencil} look="quiet" label={`Change ${name} in Packs`} onClick={() => showEntry(kind, id)} />
  );
}
