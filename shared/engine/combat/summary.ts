import type { Creature } from '../../model/campaign/creature';
import type { Lineup } from '../../rules/api/context';
import type { FightSummary } from '../../rules/api/derived';
import type { Ruleset } from '../../rules/api/ruleset';
import { isInAura } from '../effects/auras';
import { regainsHitPoints } from '../effects/regeneration';
import { hasSustainedCondition } from '../effects/sources';

const isHeld = ({ holderId }: { holderId?: string }): boolean => holderId !== undefined;

/** Each part looks at every creature, and most callers want only one, so a part is worked out when it is first read. */
export class LineupSummary implements FightSummary {
  private readonly parts: { -readonly [Part in keyof FightSummary]: FightSummary[Part] | undefined } = {
    captives: undefined,
    tied: undefined,
    ticking: undefined,
    altersInitiative: undefined,
    hasAuras: undefined,
  };

  constructor(
    private readonly rules: Ruleset,
    private readonly lineup: Lineup,
  ) {}

  get captives(): readonly Creature[] {
    return (this.parts.captives ??= this.findCreatures(isCaptive));
  }

  get tied(): readonly Creature[] {
    return (this.parts.tied ??= this.findCreatures(hasSustainedCondition));
  }

  get ticking(): readonly Creature[] {
    return (this.parts.ticking ??= this.findCreatures(isTicking));
  }

  get altersInitiative(): boolean {
    return (this.parts.altersInitiative ??= this.findCreatures(altersInitiative).length > 0);
  }

  get hasAuras(): boolean {
    return (this.parts.hasAuras ??= this.findCreatures(isInAura).length > 0);
  }

  private findCreatures(test: (creature: Creature, rules: Ruleset) => boolean): Creature[] {
    const found: Creature[] = [];
    for (const { creature } of this.lineup.combatants) if (test(creature, this.rules)) found.push(creature);
    return found;
  }
}

function isCaptive({ conditions }: Creature): boolean {
  return conditions.length > 0 && conditions.some(isHeld);
}

function isTicking(creature: Creature, rules: Ruleset): boolean {
  return (
    creature.conditions.length > 0 || regainsHitPoints(creature, rules) || rules.derived.profile(creature).hasTriggers
  );
}

function altersInitiative(creature: Creature, rules: Ruleset): boolean {
  const { pace, initiativeBonus } = rules.derived.status(creature);
  return pace !== 'in turn' || initiativeBonus !== 0;
}
