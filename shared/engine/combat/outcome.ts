import type { Aftermath } from '../../model/campaign/aftermath';
import type { Side } from '../../model/fields';
import type { Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { willComeBack } from './absence';
import { canAct } from './lineup';

/** The side that has nobody left who can act or will come back, once every awaited roll is made. The monsters, if that is true of both. */
export function beatenSide(rules: Ruleset, { fight, combatants }: Lineup): Side | null {
  if (fight.pending.length > 0 || Object.keys(fight.foes).length === 0) return null;
  const holdsOut = (side: Side): boolean =>
    combatants.some((each) => each.seat.side === side && (canAct(rules, each) || willComeBack(rules, each)));
  if (!holdsOut('monsters')) return 'monsters';
  return holdsOut('party') || combatants.every(({ seat }) => seat.side === 'monsters') ? null : 'party';
}

/** How a fight has gone, if it ends now. The party has escaped if it is beaten but some of it ran. */
export function outcomeOf(rules: Ruleset, lineup: Lineup): Aftermath['outcome'] {
  const beaten = beatenSide(rules, lineup);
  if (beaten === null) return 'unfinished';
  const party = lineup.combatants.filter(({ seat }) => seat.side === 'party');
  if (beaten === 'monsters' && (party.length === 0 || party.some(({ creature }) => creature.hp > 0))) return 'won';
  return party.some(({ seat, creature }) => seat.left === 'fled' && creature.hp > 0) ? 'escaped' : 'lost';
}
