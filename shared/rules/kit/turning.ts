import { explainRoll, roll, type Roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { TURN_UNDEAD } from '../../engine/combat/turning';
import { setCondition } from '../../engine/effects/conditions';
import { tagsOf } from '../../engine/effects/traits';
import { borrowedLevels, levelOf } from '../../engine/effects/use';
import { type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import type { SpecialAction } from '../api/combat';
import type { RulesContext } from '../api/context';
import type { TableReader } from '../api/table';

export interface TurningRule {
  readonly summary: string;
  /** One roll of these serves for every kind of undead present. */
  readonly dice: string;
  /** The table's cell: a number to reach, T for turned, D for destroyed, and anything else for no effect. */
  cellOf(undead: Foe, level: number): string;
  /** How many a success affects: the weakest first, and at least one. Without this, it affects every target. */
  readonly affects?: { readonly dice: string; readonly counting: 'hit dice' | 'creatures' };
  /** Names the house rule that edited its table, as `editNote` does. */
  readonly note?: string;
  /** Dice or a number. */
  readonly rounds: string;
  /** How long before the same cleric may try the same creature again. `unlessTurned` waives that after a success. */
  readonly retry?: { readonly seconds: number; readonly why: string; readonly unlessTurned?: boolean };
  /** Whether one that is not undead can be turned all the same. */
  alsoTurns?(foe: Foe): boolean;
  /** What happens to one that the table destroys, where that is something else. */
  overcome?(context: RulesContext, undead: Foe, why: string): void;
}

/** The row of the turning table for one of the undead: its own kind's, or else that of a kind with as many hit dice. */
export function turningRow(table: TableReader, { monster }: Foe, byHitDice: readonly string[]): string | undefined {
  const { turnedAs = '', hitDice } = monster;
  return table.row(turnedAs)?.key ?? byHitDice[Math.floor(hitDice.count)];
}

interface Success {
  readonly undead: Foe;
  readonly destroyed: boolean;
  readonly why: string;
}

function rollTurning(
  context: RulesContext,
  rule: TurningRule,
  cleric: Creature,
  level: number,
  targets: readonly Creature[],
): Success[] {
  const { rollerDice, log, clock, rules } = context;
  const key = `Turning by ${cleric.id}`;
  let rolled: Roll | undefined;
  return targets.flatMap((undead): Success | [] => {
    const tags = tagsOf(rules.traitsOf(undead), undead);
    const turnable =
      isFoe(undead) && (tags.includes('undead') || rule.alsoTurns?.(undead)) && !tags.includes('unturnable');
    const cell = turnable ? rule.cellOf(undead, level).trim().toUpperCase() : '';
    const possible = /^[TD\d]/.test(cell);
    if (!turnable || !possible || (undead.used?.[key]?.until ?? 0) > clock) {
      log?.({
        kind: 'no-effect',
        about: 'turn-undead',
        who: undead.name,
        did: 'cannot be turned',
        why: possible ? rule.retry?.why : undefined,
      });
      return [];
    }
    const remember = (): void => {
      if (rule.retry) (undead.used ??= {})[key] = { times: 1, until: clock + rule.retry.seconds };
    };
    if (!rule.retry?.unlessTurned) remember();
    const needed = Number.parseInt(cell);
    if (Number.isNaN(needed)) return { undead, destroyed: cell.startsWith('D'), why: `no roll at level ${level}` };
    rolled ??= roll(statedDice(rule.dice), rollerDice);
    const why = `${explainRoll(rolled)}, needed ${needed}`;
    if (rolled.total >= needed) return { undead, destroyed: false, why };
    remember();
    log?.({ kind: 'turning', success: false, who: undead.name, did: 'is not turned', why: why + (rule.note ?? '') });
    return [];
  });
}

function limitAffected(
  { rollerDice, log }: RulesContext,
  { affects }: TurningRule,
  all: readonly Success[],
): readonly Success[] {
  if (!affects || all.length === 0) return all;
  const diceOf = ({ undead }: Success): number => Math.max(1, Math.floor(undead.monster.hitDice.count));
  const rolled = roll(statedDice(affects.dice), rollerDice);
  const reach = `${explainRoll(rolled)} ${affects.counting}, weakest first`;
  let left = rolled.total;
  return all
    .toSorted((a, b) => diceOf(a) - diceOf(b))
    .flatMap((success, at) => {
      left -= affects.counting === 'creatures' ? 1 : diceOf(success);
      if (left >= 0 || at === 0) return { ...success, why: `${success.why} · ${reach}` };
      log?.({
        kind: 'turning',
        success: false,
        who: success.undead.name,
        did: 'is not turned',
        why: `beyond ${reach}`,
      });
      return [];
    });
}

/** The action of turning undead. `level` is given where the cleric turns at a level other than its own. */
export function turningAction(rule: TurningRule, cleric: Creature, level = levelOf(cleric)): SpecialAction {
  return {
    power: { name: TURN_UNDEAD, summary: rule.summary, targets: 'many', effects: [] },
    hostile: true,
    tactic: 'turn',
    perform(context, targets) {
      const all = rollTurning(context, rule, cleric, level + borrowedLevels(context, cleric), targets);
      for (const { undead, destroyed, why } of limitAffected(context, rule, all)) {
        if (destroyed && rule.overcome) {
          rule.overcome(context, undead, why + (rule.note ?? ''));
          continue;
        }
        context.log?.({
          kind: 'turning',
          success: true,
          about: destroyed ? 'destroyed' : 'turned',
          who: undead.name,
          did: destroyed ? 'is destroyed' : 'is turned',
          why: why + (rule.note ?? ''),
        });
        if (destroyed) context.rules.combat.harm(context, undead, undead.hp);
        else
          setCondition(undead, {
            name: 'turned',
            rounds: Math.max(1, roll(statedDice(rule.rounds), context.dice).total),
          });
      }
    },
  };
}
