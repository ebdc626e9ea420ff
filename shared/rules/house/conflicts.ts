import { keyOf, type OwnRule, type OwnRules } from '../../model/campaign/own-rules';
import type { Game, HouseRule } from '../api/game';

/** Which switches and which of the referee's own rules are in play. */
export interface HouseChoice {
  readonly options: readonly string[];
  readonly ownRules: OwnRules;
}

/** A switch or an own rule that is on. */
export interface ActiveRule {
  readonly key: string;
  readonly label: string;
  readonly rule: HouseRule | OwnRule;
}

export interface Conflict {
  /** The one that was switched on earlier comes first, and switches come before own rules. */
  readonly between: readonly [ActiveRule, ActiveRule];
  readonly over: string;
}

const SUBJECTS: Partial<Record<OwnRule['kind'], string>> = {
  critical: 'critical hits',
  fumble: 'fumbles',
  initiative: 'initiative',
  death: 'when a character dies',
  table: 'the same table',
};

function overlap(a: OwnRule, b: OwnRule): boolean {
  if (a.kind === 'table' && b.kind === 'table') return a.tableId === b.tableId;
  if ('for' in a && 'for' in b) return a.for === b.for || [a.for, b.for].includes('everyone');
  return true;
}

/** What two rules disagree about, if anything. */
export function disagreement(a: ActiveRule['rule'], b: ActiveRule['rule']): string | undefined {
  if ('kind' in a && 'kind' in b) return a.kind === b.kind && overlap(a, b) ? SUBJECTS[a.kind] : undefined;
  if ('kind' in a) return disagreement(b, a);
  if ('kind' in b) return a.decides === b.kind ? SUBJECTS[b.kind] : undefined;
  return (a.conflicts?.find(({ id }) => id === b.id) ?? b.conflicts?.find(({ id }) => id === a.id))?.over;
}

export function activeRulesOf(
  { houseRules }: Pick<Game, 'houseRules'>,
  { options, ownRules }: HouseChoice,
): ActiveRule[] {
  return [
    ...options.flatMap((key) =>
      houseRules.filter(({ id }) => id === key).map((rule) => ({ key, label: rule.label, rule })),
    ),
    ...ownRules.rules.filter(({ on }) => on).map((rule) => ({ key: keyOf(rule), label: rule.name, rule })),
  ];
}

export function conflictsIn(game: Pick<Game, 'houseRules'>, choice: HouseChoice): Conflict[] {
  const active = activeRulesOf(game, choice);
  return active.flatMap((later, at) =>
    active.slice(0, at).flatMap((earlier): Conflict[] => {
      const over = disagreement(earlier.rule, later.rule);
      return over === undefined ? [] : [{ between: [earlier, later], over }];
    }),
  );
}

export function describeConflict({ between: [a, b], over }: Conflict): string {
  return `“${a.label}” and “${b.label}” disagree about ${over}`;
}
