import { enablePatches, type Patch, produceWithPatches } from 'immer';
import { z } from 'zod';
import { activeFight } from '../combat/lineup';
import { settle } from '../combat/pending';
import { bringIn } from './commands/reinforce';
import { type Dice, tableDice } from '../dice/source';
import { rulesetOf } from '../rules/registry';
import { type Campaign, campaignSchema } from './campaign';
import { type Command, COMMANDS } from './commands';
import { battleOf, checked, type Context, type Outcome } from './commands/command';
import type { Id } from './fields';
import type { Change } from './ledger';
import type { LogLine } from './log';

enablePatches();

/** The campaign's fields that hold records by id. */
const TABLES = (Object.keys(campaignSchema.shape) as (keyof Campaign)[]).filter((key) => {
  const field: unknown = campaignSchema.shape[key];
  return (field instanceof z.ZodDefault ? field.unwrap() : field) instanceof z.ZodRecord;
});

/** Checks the records that a change touches, so that nothing is ever saved that would not open again. */
function checkTouched(campaign: Campaign, patches: readonly Patch[]): void {
  const touched = new Set(patches.map(({ path }) => path.slice(0, 2).join('/')));
  const narrowed = TABLES.map((table): [string, unknown] => [
    table,
    Object.fromEntries(Object.entries(campaign[table] ?? {}).filter(([id]) => touched.has(`${table}/${id}`))),
  ]);
  checked(campaignSchema, { ...campaign, ...Object.fromEntries(narrowed) });
}

/**
 * Works out what a command would change, without changing anything. `faces` are dice rolled on the table.
 * The change is null when the command leaves everything as it was.
 */
export function execute(
  campaign: Campaign,
  command: Command,
  dice: Dice,
  faces: readonly number[] = [],
): { change: Change | null; created: Id | null } {
  const log: LogLine[] = [];
  let outcome = '' as Outcome;
  const [next, patches, inverse] = produceWithPatches(campaign, (draft) => {
    const context: Context = {
      campaign: draft,
      rules: rulesetOf(campaign.rulesetId),
      dice,
      hand: tableDice(faces, dice),
      clock: campaign.clock,
      get fight() {
        return activeFight(draft);
      },
      summon: ({ monster, hitPoints, beside }) =>
        void bringIn(context, monster, hitPoints, context.fight?.seats[beside?.id ?? '']?.side ?? 'party'),
      log: (event) => log.push({ ...event, at: draft.clock }),
    };
    outcome = COMMANDS[command.type].run(context, command);
    if (draft.activeFightId !== null) settle(battleOf(context));
  });
  checkTouched(next, patches);
  const { label, created } = typeof outcome === 'string' ? { label: outcome, created: null } : outcome;
  return { change: patches.length + log.length > 0 ? { label, patches, inverse, log } : null, created };
}
