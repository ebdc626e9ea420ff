import { enablePatches, produceWithPatches } from 'immer';
import { type Dice, tableDice } from '../dice/source';
import { fightContextOf } from '../engine/combat/context';
import { keepRoundsInStep, dismissConjured, endOrphanedConditions } from '../engine/combat/fight-start-end';
import { activeFight, lineupOf } from '../engine/combat/lineup';
import { defendAll, isUnsettled, settle } from '../engine/combat/pending';
import { addReinforcements } from '../engine/combat/reinforce';
import { stirWilfulItems } from '../engine/items/wilful';
import { createMapBattlefield } from '../engine/map/battlefield';
import { nearerTargets } from '../engine/map/nearest-targets';
import type { Campaign } from '../model/campaign/campaign';
import type { Change } from '../model/campaign/history';
import type { LogLine } from '../model/campaign/log';
import { joinActions } from '../model/campaign/log-entries';
import { checkChange } from '../model/campaign/validate-change';
import type { Id, Side } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { rulesOf } from '../rules/registry';
import { type Command, COMMANDS } from '.';
import type { Outcome } from './command';

enablePatches();

/** A fight needs settling again only when one of these parts of the campaign has changed. */
const FIGHT_INPUTS = ['fights', 'clock', 'activeFightId', 'characters', 'rulesetId', 'options', 'ownRules'] as const;

function sidesByName(campaign: Campaign): Map<string, Side> | null {
  const fight = activeFight(campaign);
  return (
    fight &&
    new Map(lineupOf(fight, campaign.characters).combatants.map(({ creature, seat }) => [creature.name, seat.side]))
  );
}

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
  const rollerDice = tableDice(faces, dice);
  const contextOf = (draft: Campaign): CommandContext => {
    const context: CommandContext = {
      campaign: draft,
      rules: rulesOf(campaign),
      dice,
      rollerDice,
      clock: campaign.clock,
      get fight() {
        return activeFight(draft);
      },
      summon: ({ monster, hitPoints, beside }) =>
        void addReinforcements(context, monster, hitPoints, context.fight?.seats[beside?.id ?? '']?.side ?? 'party'),
      battlefield: createMapBattlefield(rulesOf(campaign), draft),
      log: (event) => log.push({ ...event, at: draft.clock }),
    };
    return context;
  };
  const [now, made, unmade] = produceWithPatches(campaign, (draft) => {
    const context = contextOf(draft);
    outcome = COMMANDS[command.type].run(context, command);
    if (draft.appRolls && context.fight?.pending.length) defendAll(fightContextOf(context));
  });
  // Reading every combatant through a draft is slow, so the plain result is asked first.
  const [steady, settled, unsettled] = produceWithPatches(now, (draft) => {
    if (FIGHT_INPUTS.every((key) => now[key] === campaign[key])) return;
    const context = contextOf(draft);
    keepRoundsInStep(context, campaign, now);
    endOrphanedConditions(context, now);
    const loosed = dismissConjured(context, now);
    const seared = stirWilfulItems(context, campaign, now);
    const fight = activeFight(now);
    if (fight && (loosed || seared || isUnsettled({ ...lineupOf(fight, now.characters), rules: context.rules })))
      settle(fightContextOf(context));
  });
  const [next, aimed, unaimed] = produceWithPatches(steady, (draft) => {
    if (steady.maps === campaign.maps && FIGHT_INPUTS.every((key) => steady[key] === campaign[key])) return;
    for (const [id, targetId] of nearerTargets(rulesOf(campaign), steady)) {
      const seat = activeFight(draft)?.seats[id];
      if (seat) seat.targetId = targetId;
      delete seat?.orderedAt;
    }
  });
  const [patches, inverse] = [
    [...made, ...settled, ...aimed],
    [...unaimed, ...unsettled, ...unmade],
  ];
  checkChange(next, patches);
  if (log.length > 1) joinActions(log, sidesByName(campaign));
  const { label, created } = typeof outcome === 'string' ? { label: outcome, created: null } : outcome;
  return { change: patches.length + log.length > 0 ? { label, patches, inverse, log } : null, created, next };
}
