import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Entry, entryKey, type KindedEntry } from '@shared/model/content/content';
import type { ItemEntry } from '@shared/model/content/item-entry';
import { useCampaign } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';
import { showEntry } from '../../state/packs-view';
import { save } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { editEntry } from './EntryEditor';
import type { EntryDraft } from './check-entry';
import type { ListedPack } from './listed-packs';

/** A copy leaves behind whatever singles out the original: its id, its other names, and being the game's ordinary one. */
function copyOf({ kind, entry }: KindedEntry): EntryDraft {
  const detach = (original: Pick<Entry, 'name'>): EntryDraft => ({
    ...original,
    id: undefined,
    aliases: undefined,
    common: undefined,
    name: `${original.name.slice(0, 190)} (copy)`,
  });
  const { reversed } = entry as Entry & { reversed?: Entry };
  // Rules that name an item also take its id as a tag, and so they know the copy.
  const { base, tags = [] } = entry as ItemEntry;
  const known = kind === 'items' && base === undefined && { tags: [...new Set([...tags, entry.id])] };
  return { ...detach(entry), ...known, reversed: reversed && detach(reversed) };
}

export function EntryActions({ pack, kind, entry }: KindedEntry & { pack: ListedPack }): ReactElement {
  const isOpenGame = useCampaign(({ rulesetId }) => pack.isGame && rulesetId === pack.ruleset);
  const packId = pack.isGame ? null : pack.key;
  const isReplaced = useCampaign(({ packCopies }) => entryKey(kind, entry.id) in packCopies);
  const remove = async (from: string): Promise<void> => {
    const reply = window.lanthorn.removeEntry({ packId: from, kind, id: entry.id });
    await save(reply);
    if ((await reply).ok) showNotice(`Removed ${entry.name}. Ctrl+Z brings it back.`);
  };
  return (
    <footer className="padded row entry-actions">
      {packId !== null && (
        <Button look="primary" onClick={() => editEntry({ kind, packId, start: { ...entry }, isEdit: true })}>
          Edit
        </Button>
      )}
      {isOpenGame && isReplaced && <Button onClick={() => showEntry(kind, entry.id)}>Show the one in use</Button>}
      {isOpenGame && !isReplaced && (
        <Button
          title="Your version takes its place in every campaign that uses your pack"
          onClick={() => editEntry({ kind, packId, start: { ...entry } })}
        >
          Replace with my own
        </Button>
      )}
      <Button onClick={() => editEntry({ kind, packId, start: copyOf({ kind, entry }) })}>Copy and change</Button>
      <span className="grow" />
      {packId !== null && (
        <IconButton icon={Trash2} label={`Remove ${entry.name} from its pack`} onClick={() => void remove(packId)} />
      )}
    </footer>
  );
}
