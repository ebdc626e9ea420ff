import type { ReactElement } from 'react';
import type { TreasureMap } from '@shared/model/content/item';
import type { Id } from '@shared/model/fields';
import { useCampaign } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Field } from '../../ui/Field';

interface Props {
  readonly which: { readonly id: Id; readonly itemId: Id };
  readonly map: TreasureMap;
}

/** What a treasure map leads to, and a way to roll that as a hoard. */
export function MapDetails({ which, map }: Props): ReactElement {
  const { treasure, place = '', known = false, hoardId = '' } = map;
  const hoard = useCampaign(({ hoards }) => hoards[hoardId]);
  const edit = (changes: Partial<TreasureMap>): Promise<unknown> => run({ type: 'gear/chart', ...which, changes });
  const roll = async (): Promise<void> => {
    const done = await run({ type: 'treasure/roll', types: treasure, name: place || 'The map’s treasure' });
    if (done?.created) await edit({ hoardId: done.created });
  };
  return (
    <div className="gear-part stack" role="group" aria-label="Where it leads">
      <div className="wrap">
        <label className="labelled grow">
          <span>Leads to</span>
          <Field
            label="Leads to"
            placeholder="H, or 2 magic items"
            value={treasure}
            onCommit={(text) => edit({ treasure: text })}
          />
        </label>
        <label className="labelled grow">
          <span>Where</span>
          <Field label="Where" placeholder="yours to choose" value={place} onCommit={(text) => edit({ place: text })} />
        </label>
      </div>
      <div className="wrap">
        {hoard ? (
          <span className="muted small">Rolled as “{hoard.name}”, under Treasure.</span>
        ) : (
          <Button compact onClick={() => void roll()}>
            Roll its treasure
          </Button>
        )}
        <Checkbox label="Players know where it leads" checked={known} onChange={(on) => edit({ known: on })} />
      </div>
    </div>
  );
}
