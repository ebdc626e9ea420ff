import { InputError } from '../../base/errors';
import type { Campaign } from '../../model/campaign/campaign';
import { type Character, type Creature, isFoe } from '../../model/campaign/creature';
import type { Fight } from '../../model/campaign/fight';
import type { Id, Side } from '../../model/fields';
import type { Combatant, FightContext, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { presentParty } from '../party/roster';

export function activeFight({ fights, activeFightId }: Pick<Campaign, 'fights' | 'activeFightId'>): Fight | null {
  return activeFightId === null ? null : (fights[activeFightId] ?? null);
}

/** Characters are the party's own records, so a wound taken in a fight is the character's wound everywhere. */
export function lineupOf(fight: Fight, characters: Campaign['characters']): Lineup {
  const { seats, foes } = fight;
  const combatants: Combatant[] = [];
  for (const id of Object.keys(seats)) {
    const seat = seats[id];
    const creature = foes[id] ?? characters[id];
    if (seat && creature) combatants.push({ seat, creature });
  }
  return { fight, combatants };
}

export function findCombatant({ combatants }: Lineup, id: Id | null): Combatant | undefined {
  return combatants.find(({ creature }) => creature.id === id);
}

export function combatantOf(lineup: Lineup, id: Id): Combatant {
  const combatant = findCombatant(lineup, id);
  if (!combatant) throw new InputError('That creature is not in this fight.');
  return combatant;
}

export function isDead(rules: Ruleset, creature: Creature): boolean {
  return creature.hp <= (isFoe(creature) ? 0 : rules.combat.deadAt);
}

export function livingParty(rules: Ruleset, characters: Campaign['characters']): Character[] {
  return presentParty(characters).filter((character) => !isDead(rules, character));
}

/** Whether a creature has hit points and has not left the fight. It may still be asleep. */
export function isStanding({ seat, creature }: Combatant): boolean {
  return creature.hp > 0 && seat.left === null;
}

export function isHelpless(creature: Creature, rules: Ruleset): boolean {
  return rules.derived.status(creature).isHelpless;
}

export function canAct(rules: Ruleset, combatant: Combatant): boolean {
  if (combatant.seat.committed === true) return true;
  return isStanding(combatant) && isHelpless(combatant.creature, rules) === false;
}

/** One word for why a creature is out of the fight, or null while it stands. */
export function fateOf(rules: Ruleset, creature: Creature, left: Combatant['seat']['left'] = null): string | null {
  if (isDead(rules, creature)) return isFoe(creature) ? 'slain' : 'dead';
  return creature.hp <= 0 ? 'down' : left;
}

/** On tied initiative, whoever can act now still acts this round, even if struck down first. */
export function commitAll({ rules, combatants }: FightContext): void {
  for (const combatant of combatants) if (canAct(rules, combatant)) combatant.seat.committed = true;
}

export function captivesIn(rules: Ruleset, lineup: Lineup): readonly Creature[] {
  return rules.derived.summary(lineup).captives;
}

/** Whether the fight goes by its tokens, rather than by ranks. */
export function isOnMap({ fight, combatants }: Lineup): boolean {
  const isPlaced = (wanted: Side): boolean => combatants.some(({ seat }) => seat.side === wanted && seat.token);
  return fight.mapId !== null && isPlaced('party') && isPlaced('monsters');
}
