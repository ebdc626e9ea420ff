import { capitalised } from '../../base/words';
import { newId } from '../../model/campaign/campaign';
import { isFoe } from '../../model/campaign/creature';
import { describeGroups, encounterSchema, usualOpening } from '../../model/campaign/encounter';
import type { CommandContext, Lineup } from '../../rules/api/context';
import { isStanding } from '../combat/lineup';
import { byKind } from './foe-numbers';

/**
 * Leaves the monsters that hold the field on the map, with their wounds, as an encounter that can be run. Those of a
 * room, or of an encounter that has its own marker, are there already.
 */
export function leaveSurvivors({ campaign, log }: CommandContext, { fight, combatants }: Lineup): void {
  const { mapId, encounterId } = fight;
  const encounter = campaign.encounters[encounterId ?? ''];
  const hasHome =
    encounter && (encounter.place ?? Object.values(campaign.rooms).some((room) => room.encounterId === encounterId));
  const foes = combatants.flatMap((each) => {
    const { seat, creature } = each;
    if (!isFoe(creature) || seat.side !== 'monsters' || !isStanding(each) || creature.bond) return [];
    return hasHome && creature.memberId !== undefined ? [] : creature;
  });
  const at = fight.seats[foes[0]?.id ?? '']?.token;
  if (mapId === null || !at) return;
  const groups = byKind(foes).flatMap((kind) => {
    const members = kind.map(({ hp, maxHp, routine, stats }) => {
      const id = newId(campaign);
      if (hp < maxHp) campaign.wounded[id] = hp;
      return { id, name: null, hp: maxHp, routine, stats };
    });
    return kind[0] ? { id: newId(campaign), monster: kind[0].monster, members } : [];
  });
  const id = newId(campaign);
  const name = capitalised(describeGroups({ groups })).slice(0, 200);
  const opening = usualOpening(groups.map(({ monster }) => monster));
  const blank = { readAloud: '', notes: '', treasure: '' };
  campaign.encounters[id] = encounterSchema.parse({ id, name, ...blank, opening, groups, place: { mapId, ...at } });
  log({ kind: 'note', about: 'survivors', who: `${name}:`, did: 'still there', why: 'on the map, and in Encounters' });
}
