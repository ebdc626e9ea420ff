import type { Campaign } from '../../model/campaign/campaign';
import type { Ruleset } from '../../rules/api/ruleset';
import { turnSeconds, wanderingOf } from '../exploring/settings';
import { formatClock, HOUR } from '../time/clock';

const ROWS = 4;
const MOST_IN_A_ROW = 10;

interface TurnBox {
  readonly when: 'past' | 'now' | 'ahead';
  /** Whether the turn ends with a check for wandering monsters, and whether the light goes out in it. */
  readonly check: boolean;
  readonly lightOut: boolean;
}

export interface TurnRow {
  readonly time: string;
  readonly boxes: readonly TurnBox[];
}

/** A box for each turn, from the start of this hour. Where turns are short, a row holds ten of them. */
export function turnTrack(campaign: Pick<Campaign, 'clock' | 'light' | 'wandering'>, rules: Ruleset): TurnRow[] {
  const { clock, light } = campaign;
  const turn = turnSeconds(rules.time);
  const inRow = Math.min(MOST_IN_A_ROW, Math.ceil(HOUR / turn));
  const now = Math.floor(clock / turn);
  const { on, everyTurns } = wanderingOf(campaign, rules);
  const lastLit = light && 'until' in light ? Math.ceil(light.until / turn) - 1 : null;
  return Array.from({ length: ROWS }, (_, row) => {
    const first = now - (now % inRow) + row * inRow;
    return {
      time: formatClock(first * turn).slice(-5),
      boxes: Array.from({ length: inRow }, (_, at): TurnBox => ({
        when: first + at < now ? 'past' : first + at === now ? 'now' : 'ahead',
        check: on && everyTurns !== null && (first + at + 1) % everyTurns === 0,
        lightOut: first + at === lastLit,
      })),
    };
  });
}
