import { perRecord } from '@shared/base/memo';
import { canAttack } from '@shared/engine/combat/battlefield';
import { foreseeAttack, type Ground, hasAttackToRoll } from '@shared/engine/combat/closing';
import { activeFight, findCombatant, isOnMap, lineupOf } from '@shared/engine/combat/lineup';
import { objectionTo } from '@shared/engine/combat/manoeuvres';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { isBehind, Ranks } from '@shared/engine/combat/ranks';
import { createMapBattlefield } from '@shared/engine/map/battlefield';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Creature, isFoe } from '@shared/model/campaign/creature';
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

function describeNeeded(ground: Ground, mover: Combatant, target: Combatant): string {
  const { rules, battlefield } = ground;
  const [attacker, defender] = [mover.creature, target.creature];
  const [attack] = rules.sheet.attacksOf(attacker);
  if (!attack) return 'no attack';
  const isInReach = canAttack(battlefield, attacker, defender, attack);
  // A monster's way across a map is the plan's to find.
  const isForeseen = isInReach || !isFoe(attacker) || !battlefield.foresee;
  const situation = isForeseen ? foreseeAttack(ground, mover, target, attack) : null;
  const needed = situation && rollNeeded(rules, attacker, defender, attack, situation).text;
  if (needed && isInReach) return needed;
  const away = `${battlefield.feetBetween(attacker, defender) ?? 0} ft off`;
  if (needed) return `${away}, ${needed}`;
  if (mover.seat.keepsAway) return 'keeps away';
  if (battlefield.situation(attacker, defender, attack).cover === 'full') return 'out of sight';
  return !attack.ranged && [mover, target].some((each) => battlefield.isScreened(each)) ? 'out of reach' : away;
}

const described = perRecord<Ground, Map<string, string>>(() => new Map());

/** The roll that an attack needs from where it would be made this round, and how far off the target is. */
export function neededAgainst(campaign: Campaign, attacker: Creature, defender: Creature): string {
  const ground = groundNow(campaign);
  const [mover, target] = [attacker, defender].map(({ id }) => ground && findCombatant(ground, id));
  if (!ground || !mover || !target) return 'no attack';
  const [known, key] = [described(ground), `${attacker.id} ${defender.id}`];
  const text = known.get(key) ?? describeNeeded(ground, mover, target);
  known.set(key, text);
  return text;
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
