import { InputError, mustExist } from '../../base/errors';
import type { Creature } from '../../model/campaign/creature';
import type { Id } from '../../model/fields';
import type { CommandContext, FightContext } from '../../rules/api/context';
import { activeFight, isOnMap, lineupOf } from './lineup';
import { Ranks } from './ranks';
import { TableTargeting } from './table-targeting';

/** A character, or a monster in the running fight. */
export function creatureOf({ campaign, fight }: CommandContext, id: Id): Creature {
  return mustExist(campaign.characters[id] ?? fight?.foes[id], 'creature');
}

export function fightContextOf(context: CommandContext): FightContext {
  const fight = activeFight(context.campaign);
  if (!fight) throw new InputError('No fight is running.');
  const { rules, dice, rollerDice, log, clock, summon, battlefield } = context;
  const lineup = lineupOf(fight, context.campaign.characters);
  return {
    rules,
    dice,
    rollerDice,
    log,
    clock,
    summon,
    ...lineup,
    battlefield: battlefield && isOnMap(lineup) ? battlefield : new Ranks(rules, fight, lineup.combatants),
    targeting: new TableTargeting(lineup.combatants),
  };
}
