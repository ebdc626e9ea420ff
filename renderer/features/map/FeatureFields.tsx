import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { feetIn, pixelsIn } from '@shared/engine/map/grid';
import type { Campaign } from '@shared/model/campaign/campaign';
import { DOOR_STYLES, type Feature, type GameMap } from '@shared/model/campaign/map';
import type { Id } from '@shared/model/fields';
import { run, send } from '../../state/requests';
import { useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Field, Labelled } from '../../ui/Field';
import { Choice, type MenuItem, OneOf } from '../../ui/Menu';
import { ProseField } from '../../ui/ProseField';
import { Amount } from './Amount';

interface Props {
  readonly maps: Campaign['maps'];
  readonly map: GameMap;
  readonly featureId: Id;
  readonly feature: Feature;
}

function stairsTargetItems({ maps, map, featureId }: Props): MenuItem[] {
  return Object.values(maps).flatMap(({ id: toMapId, name, features, grid }): MenuItem[] => {
    const link = (toFeatureId: Id | null) => (): void =>
      send({ type: 'map/link-stairs', id: map.id, featureId, toMapId, toFeatureId });
    const stairs = Object.entries(features).flatMap(([id, feature]) => {
      if (feature.kind !== 'stairs' || id === featureId) return [];
      const hint = `column ${Math.ceil(feature.at.x / grid.size)}, row ${Math.ceil(feature.at.y / grid.size)}`;
      return { label: `Stairs ${feature.way}`, hint, act: link(id) };
    });
    const choices = toMapId === map.id ? stairs : [...stairs, { label: `New stairs on ${name}`, act: link(null) }];
    return choices.length > 0 ? [{ heading: name }, ...choices] : [];
  });
}

function StairsLink(props: Props & { leadsTo: GameMap | undefined }): ReactElement {
  const { map, featureId, leadsTo } = props;
  const items = stairsTargetItems(props);
  const take = async (mapId: Id): Promise<void> => {
    if (await run({ type: 'map/take-stairs', id: map.id, featureId })) useView.setState({ mapId });
  };
  if (items.length === 0) return <p className="muted">Add another map for them to lead to.</p>;
  return (
    <div className="wrap">
      <Choice compact text={leadsTo ? `To ${leadsTo.name}` : 'Leads to…'} items={() => items} />
      {leadsTo && (
        <>
          <Button compact look="primary" onClick={() => void take(leadsTo.id)}>
            Take the party
          </Button>
          <Button compact onClick={() => useView.setState({ place: 'Map', mapId: leadsTo.id })}>
            Show that map
          </Button>
        </>
      )}
    </div>
  );
}

export function FeatureFields(props: Props): ReactElement {
  const { maps, map, featureId, feature } = props;
  const set = (changed: Feature | null): Promise<unknown> =>
    run({ type: 'map/set-feature', id: map.id, featureId, feature: changed });
  return (
    <>
      {feature.kind === 'label' && (
        <Field
          label="Label text"
          autoFocus={feature.text === 'Label'}
          value={feature.text}
          onCommit={(text) => set({ ...feature, text })}
        />
      )}
      <div className="wrap ticks">
        {feature.kind !== 'light' && (
          <Checkbox
            label={feature.kind === 'door' ? 'Secret' : 'Hidden from the players'}
            checked={feature.hidden}
            onChange={(hidden) => set({ ...feature, hidden })}
          />
        )}
        {feature.kind === 'door' && (
          <>
            <Checkbox label="Locked" checked={feature.locked} onChange={(locked) => set({ ...feature, locked })} />
            <Checkbox
              label="Open"
              checked={feature.open}
              onChange={(open) => set({ ...feature, open, ...(open && { locked: false, hidden: false }) })}
            />
            <OneOf
              compact
              options={DOOR_STYLES.map((style) => [style, capitalised(style)])}
              value={feature.style}
              onValue={(style) => set({ ...feature, style })}
            />
          </>
        )}
        {feature.kind === 'stairs' && (
          <Checkbox
            label="Lead up"
            checked={feature.way === 'up'}
            onChange={(up) => set({ ...feature, way: up ? 'up' : 'down' })}
          />
        )}
        {feature.kind === 'light' && (
          <Checkbox label="Lit" checked={feature.lit} onChange={(lit) => set({ ...feature, lit })} />
        )}
      </div>
      {feature.kind === 'stairs' && <StairsLink {...props} leadsTo={maps[feature.leadsTo?.mapId ?? '']} />}
      {feature.kind === 'light' ? (
        <Labelled text="Reach in feet">
          <Amount
            label="Reach in feet"
            value={feetIn(map.grid, feature.radius)}
            onCommit={(feet) => set({ ...feature, radius: pixelsIn(map.grid, feet) })}
          />
        </Labelled>
      ) : (
        <ProseField
          label="Note"
          placeholder="A note for you alone"
          value={feature.note}
          onCommit={(note) => set({ ...feature, note })}
        />
      )}
      <Button compact look="quiet" onClick={() => void set(null)}>
        Remove
      </Button>
    </>
  );
}
