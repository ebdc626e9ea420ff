import { situationOn } from '@shared/engine/combat/battlefield';
import { type Ground, hasAttackToRoll } from '@shared/engine/combat/closing';
import { activeFight, findCombatant, isOnMap, lineupOf } from '@shared/engine/combat/lineup';
import { objectionTo } from '@shared/engine/combat/manoeuvres';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { isBehind, Ranks } from '@shared/engine/combat/ranks';
import { createMapBattlefield } from '@shared/engine/map/battlefield';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Creature } from '@shared/model/campaign/creature';
import { type Manoeuvre, MANOEUVRES } from '@shared/model/campaign/fight';
import type { Id } from '@shared/model/fields';
import type { Combatant } from '@shared/rules/api/context';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { send } from '../../state/requests';
import type { MenuItem } from '../../ui/Menu';

const LABELS: Readonly<Record<Manoeuvre, string>> = {
  charge: 'Charge',
  set: 'Set a spear',
  withdraw: 'Withdraw',
  flee: 'Run from the fight',
};

const grounds = new WeakMap<Campaign, Ground>();

/** The running fight, with its map or its ranks. It is only to be read. */
export function groundNow(campaign: Campaign): Ground | null {
  const fight = activeFight(campaign);
  if (!fight) return null;
  const known = grounds.get(campaign);
  if (known) return known;
  const rules = rulesOf(campaign);
  const lineup = lineupOf(fight, campaign.characters);
  const battlefield = isOnMap(lineup)
    ? createMapBattlefield(rules, campaign)
    : new Ranks(rules, fight, lineup.combatants);
  const ground = { ...lineup, rules, battlefield };
  grounds.set(campaign, ground);
  return ground;
}

/** False for one who can only close or wait this round, whose player is not asked for a die. */
export function hasRollToMake(combatant: Combatant): boolean {
  const ground = groundNow(campaignNow());
  return ground === null || hasAttackToRoll(ground, combatant);
}

/** The roll that an attack needs from where the two now stand, or how far off the target is. */
export function neededAgainst(campaign: Campaign, attacker: Creature, defender: Creature): string {
  const ground = groundNow(campaign);
  const [attack] = ground?.rules.sheet.attacksOf(attacker) ?? [];
  if (!ground || !attack) return 'no attack';
  const { rules, fight, battlefield } = ground;
  const situation = situationOn(battlefield, fight, attacker, defender, attack);
  if (situation.cover === 'full') return 'out of sight';
  if (situation.range !== 'beyond') return rollNeeded(rules, attacker, defender, attack, situation).text;
  const [ours, theirs] = [attacker, defender].map(({ id }) => fight.seats[id]);
  const isKeptOff = !attack.ranged && !isOnMap(ground) && [ours, theirs].some((seat) => seat && isBehind(seat));
  if (isKeptOff) return 'out of reach';
  const away = `${battlefield.feetBetween(attacker, defender) ?? 0} ft off`;
  return attack.ranged ? away : `${away}, ${rollNeeded(rules, attacker, defender, attack).text}`;
}

/** The menu of the ways in which some creatures can move this round. Its hints are those of the creature with this id. */
export function moveItems(id: Id, ids: Id[]): MenuItem[] {
  const ground = groundNow(campaignNow());
  const mover = ground && findCombatant(ground, id);
  if (!ground || !mover) return [];
  const inFront = isBehind(mover.seat);
  const changeRank = {
    label: inFront ? 'To the front rank' : 'To the back rank',
    act: () => send({ type: 'ground/set-rank', ids, inFront }),
  };
  return [
    { heading: 'Move' },
    ...MANOEUVRES.map((manoeuvre) => {
      const checked = mover.seat.manoeuvre === manoeuvre;
      return {
        label: LABELS[manoeuvre],
        hint:
          (checked ? null : objectionTo(ground, mover, manoeuvre)) ?? ground.rules.combat.moves.summaries[manoeuvre],
        checked,
        act: () => send({ type: 'turn/manoeuvre', ids, manoeuvre: checked ? null : manoeuvre }),
      };
    }),
    ...(isOnMap(ground) ? [] : [changeRank]),
  ];
}
