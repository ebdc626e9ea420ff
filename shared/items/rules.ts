import type { Context } from '../campaign/commands/command';

export interface ItemRules {
  /** Called by the clock at each dawn. */
  onDawn(context: Context): void;
}
