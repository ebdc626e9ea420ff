import { create } from 'zustand';
import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { currentPhase } from '@shared/engine/combat/round';
import type { Move } from '@shared/engine/map/tactics/move';
import { planSide } from '@shared/engine/map/tactics/plan-side';
import { keepsMonstersPlan } from '@shared/engine/map/tactics/same-plan';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Orders } from '@shared/model/campaign/map';
import type { Id, Side } from '@shared/model/fields';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';
import { sendRoll } from '../../state/requests';
import { takeTool } from './tool';

/** What the referee has done with the plan in one phase. None of it is part of the campaign. */
interface Planning {
  readonly turn: string;
  /** The side whose plan was asked for. The monsters' is shown in their phase without asking. */
  readonly asked: Side | null;
  /** The side whose plan was dropped. */
  readonly dropped: Side | null;
  readonly orders: Orders;
}

export interface Plan {
  readonly side: Side;
  readonly moves: readonly Move[];
  readonly orders: Orders;
}

const UNTOUCHED = { asked: null, dropped: null, orders: {} };
export const usePlanning = create<Planning>(() => ({ turn: '', ...UNTOUCHED }));

function planningIn(campaign: Campaign, planning = usePlanning.getState()): Planning {
  const fight = activeFight(campaign);
  const turn = [fight?.id, fight?.mapId, fight?.round, fight?.phase].join();
  return planning.turn === turn ? planning : { turn, ...UNTOUCHED };
}

function change(changes: Partial<Planning>): void {
  usePlanning.setState({ ...planningIn(campaignNow()), ...changes });
}

function sideInTurn(campaign: Campaign): Side | undefined {
  const fight = activeFight(campaign);
  return fight?.mapId ? currentPhase(rulesOf(campaign), lineupOf(fight, campaign.characters)).side : undefined;
}

let last: { campaign: Campaign; plan: Plan } | undefined;

/** Most keys in a fight are wounds, which seldom alter the plan. */
function planOf(campaign: Campaign, side: Side, orders: Orders): Plan {
  const rules = rulesOf(campaign);
  const known = last?.plan.side === side && last.plan.orders === orders ? last : undefined;
  const isKept =
    known && (side === 'monsters' ? keepsMonstersPlan(rules, known.campaign, campaign) : known.campaign === campaign);
  last = { campaign, plan: isKept ? known.plan : { side, moves: planSide(rules, campaign, side, orders), orders } };
  return last.plan;
}

/** The plan that is on the map, if any. */
export function planShown(campaign: Campaign, planning: Planning): Plan | null {
  const { asked, dropped, orders } = planningIn(campaign, planning);
  const side = asked ?? (sideInTurn(campaign) === 'monsters' ? 'monsters' : null);
  if (side === null || side === dropped || activeFight(campaign)?.pending.length) return null;
  const plan = planOf(campaign, side, orders);
  return plan.moves.length > 0 ? plan : null;
}

/** With no order, they go back to what they would do of their own accord. */
export function giveOrder(ids: readonly Id[], order: Orders[Id] | undefined): void {
  const others = Object.entries(planningIn(campaignNow()).orders).filter(([id]) => !ids.includes(id));
  change({ orders: Object.fromEntries([...others, ...(order ? ids.map((id) => [id, order] as const) : [])]) });
}

export function dropPlan(side: Side): void {
  change({ ...UNTOUCHED, dropped: side });
  showNotice('Nobody moves, and they attack from where they stand. M brings the plan back.');
}

/** The referee's changes to the plan, for the command that carries it out. Once it has been dropped, nobody moves. */
export function takeOrders(): Orders {
  const campaign = campaignNow();
  const { dropped, orders } = planningIn(campaign);
  change({ asked: null });
  const still = Object.entries(activeFight(campaign)?.seats ?? {}).filter(([, { side }]) => side === dropped);
  return dropped ? Object.fromEntries(still.map(([id]) => [id, 'hold'])) : orders;
}

/** Shows the plan of the side whose turn it is, or else the monsters'. Once it is shown, this accepts it. */
export function moveByPlan(): void {
  const campaign = campaignNow();
  const shown = planShown(campaign, usePlanning.getState());
  if (shown) {
    sendRoll({ type: 'map/play-plan', side: shown.side, orders: takeOrders() });
    return;
  }
  takeTool('Move');
  change({ asked: sideInTurn(campaign) ?? 'monsters', dropped: null });
  if (planShown(campaign, usePlanning.getState())) return;
  change({ asked: null });
  showNotice(activeFight(campaign)?.mapId ? 'Nobody on that side is left to move.' : 'This fight is not on a map.');
}
