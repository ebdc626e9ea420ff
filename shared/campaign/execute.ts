import { enablePatches, produceWithPatches } from 'immer';
import { activeFight, lineupOf } from '../combat/lineup';
import { isUnsettled, settle } from '../combat/pending';
import { bringIn } from './commands/reinforce';
import { type Dice, tableDice } from '../dice/source';
import { rulesOf } from '../rules/registry';
import type { Campaign } from './campaign';
import { type Command, COMMANDS } from './commands';
import { battleOf, type Context, type Outcome } from './commands/command';
import type { Id } from './fields';
import type { Change } from './ledger';
import type { LogLine } from './log';
import { checkChange } from './soundness';
import { feetBetween } from '../map/between';
import { keepRoundsInStep, settleBonds, settleSources } from './commands/fight-edges';

enablePatches();

/** A change to nothing of these leaves a fight as settled as it was. */
const BEARING_ON_FIGHTS = [
  'fights',
  'clock',
  'activeFightId',
  'characters',
  'rulesetId',
  'options',
  'ownRules',
] as const;

/**
 * Works out what a command would change, without changing anything. `faces` are dice rolled on the table.
 * The change is null when the command leaves everything as it was.
 */
export function execute(
  campaign: Campaign,
  command: Command,
  dice: Dice,
  faces: readonly number[] = [],
): { change: Change | null; created: Id | null; next: Campaign } {
  const log: LogLine[] = [];
  let outcome = '' as Outcome;
  const hand = tableDice(faces, dice);
  const contextOf = (draft: Campaign): Context => {
    const context: Context = {
      campaign: draft,
      rules: rulesOf(campaign),
      dice,
      hand,
      clock: campaign.clock,
      options: campaign.options,
      get fight() {
        return activeFight(draft);
      },
      summon: ({ monster, hitPoints, beside }) =>
        void bringIn(context, monster, hitPoints, context.fight?.seats[beside?.id ?? '']?.side ?? 'party'),
      feetBetween: (oneId, otherId) => feetBetween(draft, oneId, otherId),
      log: (event) => log.push({ ...event, at: draft.clock }),
    };
    return context;
  };
  const [now, made, unmade] = produceWithPatches(campaign, (draft) => {
    outcome = COMMANDS[command.type].run(contextOf(draft), command);
  });
  // Reading every combatant through a draft is slow, so the plain result is asked first.
  const [next, settled, unsettled] = produceWithPatches(now, (draft) => {
    if (BEARING_ON_FIGHTS.every((key) => now[key] === campaign[key])) return;
    const context = contextOf(draft);
    keepRoundsInStep(context, campaign, now);
    settleSources(context, now);
    const loosed = settleBonds(context, now);
    const fight = activeFight(now);
    if (fight && (loosed || isUnsettled({ ...lineupOf(fight, now.characters), rules: context.rules })))
      settle(battleOf(context));
  });
  const [patches, inverse] = [
    [...made, ...settled],
    [...unsettled, ...unmade],
  ];
  checkChange(next, patches);
  const { label, created } = typeof outcome === 'string' ? { label: outcome, created: null } : outcome;
  return { change: patches.length + log.length > 0 ? { label, patches, inverse, log } : null, created, next };
}
