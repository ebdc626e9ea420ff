import type { Campaign } from '../../model/campaign/campaign';
import type { Ruleset, TimeRules } from '../../rules/api/ruleset';

export interface WanderingSettings {
  readonly on: boolean;
  /** Null where that kind of time calls for no check. */
  readonly everyTurns: number | null;
  readonly everyRealMinutes: number | null;
  readonly chance: number;
  readonly sides: number;
  readonly tableId: string;
}

export function turnSeconds({ roundSeconds, roundsPerTurn }: TimeRules): number {
  return roundSeconds * roundsPerTurn;
}

/** The ruleset's wandering check, as this campaign has changed it. */
export function wanderingOf(
  { wandering }: Pick<Campaign, 'wandering'>,
  { time, exploring }: Ruleset,
): WanderingSettings {
  const { chance = 0, sides = 6 } = time.wandering ?? exploring.realTimeCheck ?? {};
  return {
    on: wandering.on ?? true,
    everyTurns: time.wandering && (wandering.everyTurns ?? time.wandering.seconds / turnSeconds(time)),
    everyRealMinutes: exploring.realTimeCheck && (wandering.everyRealMinutes ?? exploring.realTimeCheck.minutes),
    chance: wandering.chance ?? chance,
    sides: wandering.sides ?? sides,
    tableId: wandering.tableId ?? exploring.wanderingTableId,
  };
}

/** The ruleset's lights, as this campaign has changed them. */
export function lightsOf({ lightSettings }: Pick<Campaign, 'lightSettings'>, { time }: Ruleset): TimeRules['lights'] {
  return time.lights.map((light) => {
    const { feet = light.feet, minutes } = lightSettings[light.name] ?? {};
    return 'seconds' in light && minutes ? { ...light, feet, seconds: minutes * 60 } : { ...light, feet };
  });
}

/** How far the party's light reaches; 0 in the dark. */
export function lightFeet(campaign: Pick<Campaign, 'light' | 'lightSettings'>, rules: Ruleset): number {
  const { light } = campaign;
  const lights = lightsOf(campaign, rules);
  return light ? ((lights.find(({ name }) => name === light.name) ?? lights[0])?.feet ?? 0) : 0;
}
