import { conditionName } from '@shared/engine/effects/conditions';
import { rulesOf } from '@shared/rules/registry';
import { activeFight, fateOf } from '@shared/engine/combat/lineup';
import { stillLurking } from '@shared/engine/map/bodies';
import { portraitsOf } from '@shared/engine/party/portraits';
import { lightBearer, type Token } from '@shared/engine/map/tokens';
import type { Point } from '@shared/geometry/shapes';
import type { Campaign } from '@shared/model/campaign/campaign';
import { isFoe } from '@shared/model/campaign/creature';
import type { GameMap } from '@shared/model/campaign/map';
import { pictureOf } from '@shared/model/campaign/pictures';
import type { Id } from '@shared/model/fields';
import { iconFor } from '@shared/packs/icons';
import { initialOf } from '@shared/engine/parsing/person-names';
import type { TokenFace } from '../../canvas/Token';
import { run } from '../../state/requests';
import { iconOf } from '../../ui/Icon';

/** Anything that can be dragged about: a token, or between fights the marker of an encounter. */
export interface Draggable {
  readonly id: Id;
  readonly at: Point;
  readonly face: TokenFace;
  readonly token: Token | null;
}

export type DragPositions = Readonly<Record<Id, Point>>;

export function draggablesOn(campaign: Campaign, map: GameMap, tokens: readonly Token[]): Draggable[] {
  const bearer = campaign.light && lightBearer(campaign, tokens);
  const rules = rulesOf(campaign);
  const portraits = portraitsOf(rules.party.index, campaign.characters);
  const creatures = tokens.map((token): Draggable => {
    const { id, at, creature, seat, side, squares, concealed, lightFeet } = token;
    const { name, hp, maxHp, conditions } = creature;
    const out = hp <= 0 || Boolean(seat?.left);
    const face = {
      name,
      side,
      squares,
      concealed,
      out,
      icon: iconOf(rules.party.index, creature, portraits),
      picture: isFoe(creature) ? pictureOf(creature.monster, campaign.pictures) : undefined,
      badge: isFoe(creature)
        ? String(seat?.seenAs || (/ (\d+)$/.exec(name)?.[1] ?? ''))
        : initialOf(creature, campaign.characters),
      conditions: out ? '' : conditions.map((condition) => conditionName(rules, condition.name)).join('\n'),
      slain: hp <= 0 && fateOf(rules, creature) !== 'down',
      health: hp / maxHp,
      lit: token === bearer || lightFeet > 0,
    };
    return { id, at, face, token };
  });
  if (activeFight(campaign)?.mapId === map.id) return creatures;
  const markers = Object.values(campaign.encounters).flatMap((encounter): Draggable[] => {
    const { id, name, place, groups } = encounter;
    if (place?.mapId !== map.id) return [];
    const [first] = stillLurking(campaign, encounter);
    if (!first && groups.length > 0) return [];
    const icon = first ? iconFor(first.monster) : 'crossed-swords';
    const face: TokenFace = {
      name,
      caption: name,
      icon,
      picture: first && pictureOf(first.monster, campaign.pictures),
      side: 'monsters',
      squares: 1,
      concealed: true,
    };
    return [{ id, at: place, face, token: null }];
  });
  return [...markers, ...creatures];
}

export async function moveDraggables(
  { encounters }: Campaign,
  mapId: Id,
  places: DragPositions,
  trail: readonly Point[],
): Promise<void> {
  const markers = Object.entries(places).filter(([id]) => id in encounters);
  for (const [id, at] of markers) await run({ type: 'encounter/edit', id, changes: { place: { ...at, mapId } } });
  if (markers.length === 0) await run({ type: 'map/move-tokens', id: mapId, places, trail: [...trail] });
}
