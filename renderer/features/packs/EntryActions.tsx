import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { KindedEntry } from '@shared/model/content/content';
import { useCampaign } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';
import { save } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { editEntry } from './EntryEditor';
import type { ListedPack } from './listed-packs';

export function EntryActions({ pack, kind, entry }: KindedEntry & { pack: ListedPack }): ReactElement {
  const isOpenGame = useCampaign(({ rulesetId }) => pack.isGame && rulesetId === pack.ruleset);
  const packId = pack.isGame ? null : pack.key;
  // Other names would find the copy in place of the original.
  const copy = { ...entry, id: undefined, aliases: undefined, name: `${entry.name.slice(0, 190)} (copy)` };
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
      {isOpenGame && (
        <Button
          title="Your version takes its place in every campaign that uses your pack"
          onClick={() => editEntry({ kind, packId, start: { ...entry } })}
        >
          Replace with my own
        </Button>
      )}
      <Button onClick={() => editEntry({ kind, packId, start: copy })}>Copy and change</Button>
      <span className="grow" />
      {packId !== null && (
        <IconButton icon={Trash2} label={`Remove ${entry.name} from its pack`} onClick={() => void remove(packId)} />
      )}
    </footer>
  );
}
