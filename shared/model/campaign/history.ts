import { applyPatches, enablePatches, type Patch, produce } from 'immer';
import { z } from 'zod';
import { type Campaign, campaignSchema } from './campaign';
import { type LogLine, logLineSchema } from './log';
import { joinTyping, patchFor, reverseTyping, typingSchema } from './typing';

enablePatches();

export const UNDO_DEPTH = 1000;

const patchSchema: z.ZodType<Patch> = z.object({
  op: z.enum(['add', 'replace', 'remove']),
  path: z.array(z.union([z.string(), z.number()])),
  value: z.unknown().optional(),
});

const changeSchema = z.object({
  label: z.string(),
  patches: z.array(patchSchema),
  inverse: z.array(patchSchema),
  log: z.array(logLineSchema),
  /** In place of patches, where the change only alters a text. */
  typing: typingSchema.optional(),
});

/** Any step may first bring the campaign's copies of pack entries up to date. That is never undone. */
const baseStepSchema = z.object({ copies: z.array(patchSchema).optional() });

export const stepSchema = z.discriminatedUnion('kind', [
  /** With `joins`, its typing becomes part of the change before it. */
  baseStepSchema.extend({ kind: z.literal('do'), change: changeSchema, joins: z.boolean().optional() }),
  baseStepSchema.extend({ kind: z.enum(['undo', 'redo']) }),
]);

/** A campaign with its whole log, and the changes that can be taken back or made again. */
export const historySchema = z.object({
  campaign: campaignSchema,
  log: z.array(logLineSchema),
  undo: z.array(changeSchema),
  redo: z.array(changeSchema),
});

export type Change = z.infer<typeof changeSchema>;
export type Step = z.infer<typeof stepSchema>;
export type CampaignHistory = z.infer<typeof historySchema>;

/** What the window needs in order to apply one step to its own copy of the campaign. */
export interface Diff {
  readonly patches: readonly Patch[];
  readonly logAdded: readonly LogLine[];
  readonly logRemoved: number;
}

export function newHistory(campaign: Campaign): CampaignHistory {
  return { campaign, log: [], undo: [], redo: [] };
}

/** The change that a step makes or takes back; undefined when there is nothing to undo or redo. */
export function changeIn(history: CampaignHistory, step: Step): Change | undefined {
  return step.kind === 'do' ? step.change : history[step.kind].at(-1);
}

/** What a change does to the campaign as it stands. Typing does nothing to a text that was edited outside the app. */
export function patchesOf(campaign: Campaign, change: Change, backwards: boolean): readonly Patch[] {
  if (!change.typing) return backwards ? change.inverse : change.patches;
  const patch = patchFor(campaign, backwards ? reverseTyping(change.typing) : change.typing);
  return patch ? [patch] : [];
}

/** A copy that can take steps without changing the original. */
export function copyOfHistory(history: CampaignHistory): CampaignHistory {
  return { ...history, log: [...history.log], undo: [...history.undo], redo: [...history.redo] };
}

/** Moves the log and the history, and leaves the campaign to the caller. */
function record(history: CampaignHistory, step: Step, campaign: Campaign): Diff {
  const change = changeIn(history, step);
  if (!change) throw new Error(`There is nothing to ${step.kind}`);
  const backwards = step.kind === 'undo';
  const patches = [...(step.copies ?? []), ...patchesOf(campaign, change, backwards)];
  if (backwards) {
    history.undo.pop();
    history.redo.push(change);
    history.log.length -= change.log.length;
    return { patches, logAdded: [], logRemoved: change.log.length };
  }
  history.redo.length = step.kind === 'redo' ? history.redo.length - 1 : 0;
  const run = step.kind === 'do' && step.joins ? history.undo.at(-1)?.typing : undefined;
  if (run && run.path.join() === change.typing?.path.join())
    history.undo[history.undo.length - 1] = { ...change, typing: joinTyping(run, change.typing) };
  else if (history.undo.push(change) > UNDO_DEPTH) history.undo.shift();
  for (const line of change.log) history.log.push(line);
  return { patches, logAdded: change.log, logRemoved: 0 };
}

/** Applies a step in place. It replays diffs and runs no rule, so a later fix to a rule cannot rewrite the past. */
export function takeStep(history: CampaignHistory, step: Step, result?: Campaign): Diff {
  const diff = record(history, step, history.campaign);
  // A caller that has just worked the step out has its result, which spares a copy.
  history.campaign = result ?? applyPatches(history.campaign, diff.patches);
  return diff;
}

/** Takes many steps for the price of one copy of the campaign. */
export function replay(history: CampaignHistory, steps: readonly Step[]): void {
  if (steps.length === 0) return;
  history.campaign = produce(history.campaign, (draft) => {
    for (const step of steps) applyPatches(draft, record(history, step, draft).patches);
  });
}
