import type { Body } from '../../model/campaign/adventure';
import type { Campaign } from '../../model/campaign/campaign';
import type { Encounter } from '../../model/campaign/encounter';
import type { Fight } from '../../model/campaign/fight';
import type { Id } from '../../model/fields';
import { iconFor } from '../../packs/icons';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { activeFight, fateOf } from '../combat/lineup';
import { hasCondition } from '../effects/conditions';
import { RISING } from '../effects/regeneration';
import { survivorsOf } from '../exploring/rooms';
import { portraitsOf } from '../party/portraits';
import { isConcealed, lookOf, squaresOf } from './tokens';

function slainIn(rules: Ruleset, campaign: Campaign, { mapId, encounterId, foes, seats }: Fight): Body[] {
  const map = campaign.maps[mapId ?? ''];
  return Object.values(foes).flatMap((foe): Body[] => {
    const seat = seats[foe.id];
    if (!map || !seat?.token || seat.left === 'fled' || foe.bond) return [];
    if (fateOf(rules, foe) !== 'slain' || hasCondition(foe, RISING)) return [];
    const look = lookOf(campaign, foe.id, seat);
    return [
      {
        id: foe.id,
        mapId: map.id,
        encounterId,
        name: foe.monster.name,
        icon: iconFor(foe.monster),
        at: { x: seat.token.x, y: seat.token.y },
        squares: look.squares ?? squaresOf(foe, map.grid),
        hidden: isConcealed(foe, look),
      },
    ];
  });
}

/** Leaves the monsters slain in the running fight where they fell, as it ends. */
export function leaveBodies({ rules, campaign, fight }: CommandContext): void {
  const slain = fight ? slainIn(rules, campaign, fight) : [];
  if (slain.length > 0) campaign.bodies = [...(campaign.bodies ?? []), ...slain];
}

/** Dead characters lie where their tokens were, so one who is raised simply stands up. */
function deadCharacters(rules: Ruleset, campaign: Campaign): Body[] {
  return Object.values(campaign.characters).flatMap((character): Body[] => {
    const { id, name } = character;
    const { place, look } = campaign.partyTokens[id] ?? {};
    if (!place || !look || fateOf(rules, character) !== 'dead' || activeFight(campaign)?.seats[id]) return [];
    const { mapId, x, y } = place;
    const icon = portraitsOf(rules.party.index, campaign.characters)[id] ?? '';
    const grid = campaign.maps[mapId]?.grid;
    const squares = look.squares ?? (grid ? squaresOf(character, grid) : 1);
    return [{ id, mapId, encounterId: null, name, icon, at: { x, y }, squares, hidden: look.hidden }];
  });
}

/** The dead who are in no fight. These can be cleared away. */
export function bodiesLeftOn(rules: Ruleset, campaign: Campaign, mapId: Id): Body[] {
  return [...(campaign.bodies ?? []), ...deadCharacters(rules, campaign)].filter((body) => body.mapId === mapId);
}

/** All the dead on a map, but for the running fight's, who are still its tokens. */
export function bodiesOn(rules: Ruleset, campaign: Campaign, mapId: Id): Body[] {
  const paused = Object.values(campaign.fights).filter(
    (fight) => fight.id !== campaign.activeFightId && fight.mapId === mapId,
  );
  return [...bodiesLeftOn(rules, campaign, mapId), ...paused.flatMap((fight) => slainIn(rules, campaign, fight))];
}

/**
 * The monsters that an encounter's marker stands for. A room's are those that survive. An encounter in no room can be
 * run afresh, so it has none only while all of them lie dead on the map.
 */
export function stillLurking(campaign: Campaign, encounter: Encounter): Encounter['groups'] {
  const room = Object.values(campaign.rooms).find(({ encounterId }) => encounterId === encounter.id);
  if (room) return survivorsOf(campaign, room)?.groups ?? [];
  const dead = campaign.bodies?.filter(({ encounterId }) => encounterId === encounter.id).length ?? 0;
  return dead >= encounter.groups.flatMap(({ members }) => members).length ? [] : encounter.groups;
}
