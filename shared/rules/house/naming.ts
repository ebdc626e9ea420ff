import { signed } from '../../base/words';
import { modifiersOn } from '../../engine/effects/traits';
import type { Creature } from '../../model/campaign/creature';
import { ofKind, type OwnRule } from '../../model/campaign/own-rules';
import type { TraitModifier } from '../../model/content/effect';
import type { CombatRules } from '../api/combat';
import type { RollContext } from '../api/context';
import type { Ruleset } from '../api/ruleset';
import { tagsFacing } from '../kit/damage';

interface Note {
  readonly name: string;
  readonly text?: string;
}

function noted(why: string, notes: readonly Note[]): string {
  const missing = new Set(notes.filter(({ name }) => !why.includes(name)).map(({ name, text }) => text ?? name));
  return missing.size > 0 ? `${why} (${[...missing].join(', ')})`.trim() : why;
}

function noting<Where extends RollContext>(context: Where, notes: () => readonly Note[]): Where {
  const { log } = context;
  return log ? { ...context, log: (event) => log({ ...event, why: noted(event.why ?? '', notes()) }) } : context;
}

/**
 * Has the log name the rules that a game folds into a number of its own: an armour class, a side's initiative,
 * the number needed. `without` gives the same game with one rule switched off, to tell whether it mattered.
 */
export function naming(rules: Ruleset, own: readonly OwnRule[], without: (rule: OwnRule) => Ruleset): CombatRules {
  const { combat, traitsOf } = rules;
  const names = new Set(ofKind(own, 'modifier').map(({ name }) => name));
  const edits = ofKind(own, 'table').filter(({ tableId }) => rules.tables.some((t) => t.id === tableId && t.usedBy));
  const deaths = ofKind(own, 'death');

  const editsBehind = (measure: (game: Ruleset) => unknown): Note[] =>
    edits.filter((edit) => measure(without(edit)) !== measure(rules));
  const borne = (creature: Creature, on: TraitModifier['on'], label: string, tags?: readonly string[]): Note[] =>
    modifiersOn(traitsOf(creature), on, tags)
      .filter((modifier) => names.has(modifier.label))
      .map(({ label: name, value }) => ({ name, text: `${label} ${signed(value)} ${name}` }));

  return {
    ...combat,
    rollToHit(context, attacker, defender, attack, ruling) {
      const hitResult = combat.rollToHit(context, attacker, defender, attack, ruling);
      if (!context.log) return hitResult;
      const notes = [
        ...borne(defender, 'armor', 'armour', tagsFacing(traitsOf, attack, attacker)),
        ...editsBehind((game) => game.combat.needed(attacker, defender, attack).face),
      ];
      return { ...hitResult, why: noted(hitResult.why, notes) };
    },
    rollDamage(context, attacker, defender, ...rest) {
      const harm = combat.rollDamage(context, attacker, defender, ...rest);
      const measure = ({ sheet }: Ruleset): string =>
        JSON.stringify([sheet.attacksOf(attacker), sheet.armorIsDice && sheet.armorLabel(defender)]);
      return context.log ? { ...harm, why: noted(harm.why, editsBehind(measure)) } : harm;
    },
    rollSave(context, creature, saveRequest, ruling) {
      const notes = (): Note[] => editsBehind((game) => game.combat.describeSave(creature, saveRequest));
      return combat.rollSave(noting(context, notes), creature, saveRequest, ruling);
    },
    rollCheck(context, creature, check, ...rest) {
      const measure = ({ sheet }: Ruleset): unknown => sheet.figures(creature).find((f) => f.check === check)?.value;
      return combat.rollCheck(
        noting(context, () => editsBehind(measure)),
        creature,
        check,
        ...rest,
      );
    },
    harm: (context, creature, ...rest) =>
      combat.harm(
        noting(context, () => (creature.hp <= 0 ? deaths : [])),
        creature,
        ...rest,
      ),
    phases: (lineup) =>
      lineup.company
        ? combat.phases(lineup)
        : combat.phases(lineup).map((phase) => {
            const { id, roll } = phase;
            if (id !== 'initiative' || !roll) return phase;
            const make: typeof roll.make = (context) => {
              const standing = context.combatants.map(({ creature }) => creature).filter(({ hp }) => hp > 0);
              const { log } = context;
              if (!log) {
                roll.make(context);
                return;
              }
              // A line about one creature is not about the others' bonuses.
              const rollers = (who = ''): Creature[] => {
                const one = standing.filter(({ name }) => name === who);
                return one.length > 0 ? one : standing;
              };
              const notes = (who?: string): Note[] => rollers(who).flatMap((each) => borne(each, 'initiative', 'with'));
              roll.make({
                ...context,
                log: (event) => log({ ...event, why: noted(event.why ?? '', notes(event.who)) }),
              });
            };
            return { ...phase, roll: { ...roll, make } };
          }),
  };
}
