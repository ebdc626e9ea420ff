import { InputError, messageOf } from '../../base/errors';
import { nameOfBands } from '../../packs/bands';
import type { CommandContext } from '../../rules/api/context';
import { wanderingOf } from './settings';
import { findTable, rollTable } from './tables';

export function rollWanderingCheck({ campaign, rules, rollerDice }: CommandContext): {
  comes: boolean;
  face: number;
  why: string;
} {
  const { chance, sides } = wanderingOf(campaign, rules);
  const face = rollerDice.roll(sides);
  return { comes: face <= chance, face, why: `d${sides} ${face}, one comes on ${chance} or less` };
}

function unmaskWanderers(context: CommandContext): void {
  const { wanderers } = context.campaign;
  const unmask = context.rules.solo?.unmask;
  if (!wanderers || !unmask) return;
  wanderers.bands = wanderers.bands.map((band) => ({ ...band, monster: unmask(context, band.monster) }));
  wanderers.name = nameOfBands(wanderers.bands);
}

/** Rolls which wandering monsters come, and their reaction. */
export function bringWanderers(context: CommandContext): void {
  const { campaign, rules, log } = context;
  campaign.encounterDue = false;
  campaign.wanderers = null;
  const table = findTable(campaign, rules, wanderingOf(campaign, rules).tableId);
  const reactions = findTable(campaign, rules, rules.exploring.reactionTableId ?? '');
  try {
    if (!table || rollTable(context, table).bands.length === 0) return;
    unmaskWanderers(context);
    if (reactions) rollTable(context, reactions);
  } catch (error) {
    // A fault in the referee's table must not stop the clock.
    if (!(error instanceof InputError)) throw error;
    log({ kind: 'note', did: 'The wandering table gives nothing', warning: messageOf(error) });
  }
}

/** How long monsters that are neither fought nor sent away stay where they were met. */
const LINGERING_SECONDS = 600;

/**
 * Sends away wandering monsters that have waited too long. Time spent somewhere `safe` also cancels a due encounter.
 */
export function ageWanderers({ campaign, log }: CommandContext, seconds: number, safe: boolean): void {
  const { wanderers, activeFightId } = campaign;
  if (safe && seconds > LINGERING_SECONDS) campaign.encounterDue = false;
  if (!wanderers) return;
  // During a fight, single rounds do not count towards the wait.
  if (activeFightId !== null && seconds < LINGERING_SECONDS) return;
  wanderers.waited = (wanderers.waited ?? 0) + seconds;
  if (wanderers.waited <= LINGERING_SECONDS) return;
  campaign.wanderers = null;
  log({ kind: 'departure', who: `${wanderers.name}:`, did: 'gone', why: 'wandering monsters wait for ten minutes' });
}
