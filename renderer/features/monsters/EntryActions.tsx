import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CatalogueEntry } from '../../cache/catalogue';
import { Button, IconButton } from '../../ui/Button';
import { copyAndChange, editMonster } from './editor/MonsterEditor';
import { removeFromLibrary } from './library';
import { UpdateButton } from './UpdateEncounters';

/** What can be done to a monster in the library, as against using it in the campaign. */
export function EntryActions({ entry }: { entry: CatalogueEntry }): ReactElement {
  const { pack, monster } = entry;
  return (
    <div className="row">
      <span className="muted small clip grow">From {pack.name}</span>
      <UpdateButton monster={monster} />
      {!pack.bundled && (
        <Button compact onClick={() => editMonster(entry)}>
          Edit
        </Button>
      )}
      <Button compact onClick={() => copyAndChange(monster)}>
        Copy and change
      </Button>
      {!pack.bundled && (
        <IconButton
          icon={Trash2}
          label={`Remove ${monster.name} from its pack`}
          onClick={() =>
            void removeFromLibrary(monster.name, window.lanthorn.removeMonster({ packId: pack.id, id: monster.id }))
          }
        />
      )}
    </div>
  );
}
