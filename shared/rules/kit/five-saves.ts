import { sharesTag } from '../../engine/effects/traits';
import type { Creature } from '../../model/campaign/creature';
import type { CombatRules, SaveRequest } from '../api/combat';
import type { Figure, TraitsOf } from '../api/ruleset';
import { abilityChecksOf, createAbilityCheck, type RollCheck } from './ability-check';
import { type SaveTarget, createRollHighSave } from './saves';

export interface SaveKind {
  /** Also the id of its check, and the key of its column in the tables of saves. */
  readonly id: string;
  /** As it reads after "against": "death or poison". */
  readonly label: string;
  /** On a sheet: "Death". */
  readonly short: string;
  /** This save is made against anything with one of these tags. */
  readonly tags: readonly string[];
  /** Whatever this save is made against has this tag for the save's modifiers. */
  readonly countsAs?: string;
}

export interface SaveRule {
  /** In the order of the game's table. */
  readonly kinds: readonly [SaveKind, ...SaveKind[]];
  /** The ids in order of priority, for a save that matches several kinds. The last is used where none matches. */
  readonly precedence: readonly string[];
  /** `column` is the kind's place in `kinds`, and `key` is its id. It is not called for a creature with a typed save. */
  targetOf(creature: Creature, column: number, key: string): number;
  /** Names the house rule that edited its table, as `editNote` does. */
  noteOf?(creature: Creature): string;
}

export interface FiveSaves extends Pick<CombatRules, 'checksOf' | 'rollCheck' | 'rollSave' | 'describeSave'> {
  /** A figure on the sheet for each kind of save. */
  readonly saveFigures: (creature: Creature) => Figure[];
}

/** Saves by kind, chosen by the tags of what is saved against. Any other check is an ability check. */
export function fiveSaves(
  traitsOf: TraitsOf,
  rule: SaveRule,
  checkAbility: RollCheck = createAbilityCheck(traitsOf),
): FiveSaves {
  const { kinds } = rule;
  const ranked = rule.precedence.flatMap((id) => kinds.filter((kind) => kind.id === id));
  const kindOf = ({ tags }: SaveRequest): SaveKind =>
    ranked.find((kind) => sharesTag(kind.tags, tags)) ?? ranked.at(-1) ?? kinds[0];
  const against = (creature: Creature, kind: SaveKind): Required<SaveTarget> => ({
    target: creature.stats.save ?? rule.targetOf(creature, kinds.indexOf(kind), kind.id),
    kindId: kind.id,
    label: kind.label,
    note: rule.noteOf?.(creature) ?? '',
  });
  const tagged = (tags: readonly string[], { countsAs }: SaveKind): readonly string[] =>
    countsAs === undefined || tags.includes(countsAs) ? tags : [...tags, countsAs];
  const rollSave = createRollHighSave((creature, saveRequest) => against(creature, kindOf(saveRequest)));
  return {
    checksOf: (creature) => [...kinds.map(({ id, short }) => ({ id, label: short })), ...abilityChecksOf(creature)],
    rollCheck(context, creature, check, ruling) {
      const kind = check === 'save' ? ranked.at(-1) : kinds.find(({ id }) => id === check);
      if (!kind) return checkAbility(context, creature, check, ruling);
      const saveRequest = { name: kind.label, tags: tagged(kind.tags, kind), source: null, bonus: 0 };
      return createRollHighSave(() => ({ ...against(creature, kind), label: undefined }))(
        context,
        creature,
        saveRequest,
        ruling,
      );
    },
    rollSave(context, creature, saveRequest, ruling) {
      const tags = tagged(saveRequest.tags, kindOf(saveRequest));
      return rollSave(context, creature, tags === saveRequest.tags ? saveRequest : { ...saveRequest, tags }, ruling);
    },
    describeSave(creature, saveRequest) {
      const { target, label } = against(creature, kindOf(saveRequest));
      return `saves on ${target} (${label})`;
    },
    saveFigures: (creature) =>
      kinds.map((kind) => ({ label: kind.short, value: String(against(creature, kind).target), check: kind.id })),
  };
}
