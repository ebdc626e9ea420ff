import type { ReactElement } from 'react';
import { bodiesLeftOn } from '@shared/engine/map/bodies';
import { placeOf } from '@shared/engine/map/plan';
import { lightBearer, tableMap, type Token } from '@shared/engine/map/tokens';
import { distance, type Point } from '@shared/geometry/shapes';
import { isFoe } from '@shared/model/campaign/creature';
import type { GameMap, Look } from '@shared/model/campaign/map';
import { rulesOf } from '@shared/rules/registry';
import { send } from '../../state/requests';
import { useView } from '../../state/view';
import { Choice, type MenuItem } from '../../ui/Menu';
import { nameOf } from './Marks';
import { mapItems } from './actions';
import { pick, takeTool, type ToolContext } from './tool';

const FOGS: Readonly<Record<GameMap['fog'], { short: string; label: string }>> = {
  sight: { short: 'Fog: what they see', label: 'What their tokens see, and what I reveal' },
  manual: { short: 'Fog: what I reveal', label: 'Only what I reveal' },
  off: { short: 'No fog', label: 'The whole map' },
};
const SIZES = [0.5, 1, 2, 3, 4];
const INFRAVISIONS = [0, 30, 60, 90];

function fogItems({ id, fog, daylight }: GameMap): MenuItem[] {
  const everything = (hide: boolean) => (): void =>
    send({ type: 'map/reveal', id, area: { kind: 'everything' }, hide });
  return [
    { heading: 'The players see' },
    ...(['sight', 'manual', 'off'] as const).map((mode) => ({
      label: FOGS[mode].label,
      checked: fog === mode,
      act: () => send({ type: 'map/edit', id, changes: { fog: mode } }),
    })),
    'line',
    {
      label: 'Daylight',
      hint: 'sight needs no torch',
      checked: daylight,
      disabled: fog !== 'sight',
      act: () => send({ type: 'map/edit', id, changes: { daylight: !daylight } }),
    },
    { label: 'Reveal everything', act: everything(false) },
    { label: 'Hide and forget everything', act: everything(true) },
  ];
}

/** A token covers whatever it stands on, so that is offered in its menu. */
function itemsUnderTokens({ campaign, map }: ToolContext, tokens: readonly Token[]): MenuItem[] {
  const isNear = (point: Point): boolean => tokens.some(({ at }) => distance(at, point) < map.grid.size * 0.75);
  return [
    ...Object.values(campaign.rooms).flatMap(({ id, number, place }) =>
      place?.mapId === map.id && isNear(place) ? { label: `Room ${number}…`, act: () => pick(id) } : [],
    ),
    ...Object.entries(map.features).flatMap(([id, feature]) =>
      isNear(placeOf(feature)) ? { label: `${nameOf(feature)}…`, act: () => pick(id) } : [],
    ),
  ];
}

export function tokenItems({ campaign }: ToolContext, chosen: readonly Token[], all: readonly Token[]): MenuItem[] {
  const ids = chosen.map(({ id }) => id);
  const setting = <Key extends keyof Look>(label: string, key: Key, value: Look[Key], otherwise = value): MenuItem => {
    const checked = chosen.every(({ look }) => look[key] === value);
    return {
      label,
      checked,
      act: () => send({ type: 'map/edit-tokens', ids, changes: { [key]: checked ? otherwise : value } }),
    };
  };
  const character = chosen.find(({ creature }) => !isFoe(creature));
  const reaches = [...new Set(rulesOf(campaign).time.lights.map(({ feet }) => feet))].sort((a, b) => a - b);
  const lightItem = character && {
    label: 'Carries the party’s light',
    checked: character === lightBearer(campaign, all),
    act: () => send({ type: 'map/hand-light', to: character.id }),
  };
  return [
    setting('Hidden from the players', 'hidden', true, false),
    ...(lightItem ? [lightItem] : []),
    ...reaches.map((feet) => setting(`Own light, ${feet} ft`, 'lightFeet', feet, 0)),
    { heading: 'Squares across' },
    ...SIZES.map((squares) => setting(squares < 1 ? '½' : String(squares), 'squares', squares, null)),
    ...(character
      ? [
          { heading: 'How far it sees in the dark' },
          ...INFRAVISIONS.map((feet) => setting(feet > 0 ? `${feet} ft` : 'None', 'infravisionFeet', feet, null)),
        ]
      : []),
  ];
}

export function MapMenus({
  toolContext,
  tokens,
}: {
  toolContext: ToolContext;
  tokens: readonly Token[];
}): ReactElement {
  const { campaign, map } = toolContext;
  const selected = useView((view) => view.selected);
  const chosen = tokens.filter(({ id }) => selected.includes(id));
  const items = (): MenuItem[] => [
    { label: 'Place the party…', act: () => takeTool('Place party') },
    { label: 'Align the grid…', act: () => takeTool('Align') },
    {
      label: 'Clear the bodies',
      disabled: bodiesLeftOn(rulesOf(campaign), campaign, map.id).length === 0,
      act: () => send({ type: 'map/clear-bodies', id: map.id }),
    },
    { heading: 'On the table' },
    ...mapItems({ mapId: tableMap(campaign)?.id ?? null }),
  ];
  return (
    <>
      <span className="map-name">
        <Choice compact text={map.name} items={items} />
      </span>
      <Choice compact text={FOGS[map.fog].short} items={() => fogItems(map)} />
      {chosen.length > 0 && (
        <Choice
          compact
          text={chosen.length > 1 ? `${chosen.length} tokens` : 'Token'}
          items={() => [...itemsUnderTokens(toolContext, chosen), ...tokenItems(toolContext, chosen, tokens)]}
        />
      )}
    </>
  );
}
