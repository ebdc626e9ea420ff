import type { Patch } from 'immer';
import type { Campaign } from './campaign';
import type { CampaignHistory, Change, Step } from './history';
import { editBetween, valueAt } from './typing';
import { isFreeText } from './validate-change';

type Path = Patch['path'];

/** Taking out more than this at once begins a new change, so that Undo brings it back. */
const LARGE_DELETION = 200;

function* differences(before: unknown, after: unknown, path: Path): Generator<Path> {
  if (before === after) return;
  if (typeof before !== 'object' || typeof after !== 'object' || !before || !after) {
    yield path;
    return;
  }
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)]))
    yield* differences(valueAt(before, [key]), valueAt(after, [key]), [...path, Array.isArray(after) ? +key : key]);
}

/** The one value that a change alters, even where the command put a whole record in place of another. */
function onlyDifference(before: Campaign, after: Campaign, patches: readonly Patch[]): Path | undefined {
  let only: Path | undefined;
  for (const { path } of patches)
    for (const found of differences(valueAt(before, path), valueAt(after, path), path)) {
      if (only && only.join() !== found.join()) return undefined;
      only = found;
    }
  return only;
}

/** Where the text is that a change alters, if that is all that it does. */
export function typedPath(before: Campaign, change: Change, after: Campaign): Path | undefined {
  const path = change.log.length === 0 ? onlyDifference(before, after, change.patches) : undefined;
  const isText = path && [before, after].every((campaign) => typeof valueAt(campaign, path) === 'string');
  return isText && isFreeText(after, path) ? path : undefined;
}

/**
 * The step that makes a change. One that only alters a text is stored as the characters that differ. While `isInRun`,
 * it joins the change before it, if that was typing in the same text.
 */
export function stepFor(
  { campaign, undo, redo }: CampaignHistory,
  change: Change,
  next: Campaign,
  isInRun: boolean,
): Step {
  const path = typedPath(campaign, change, next);
  if (!path) return { kind: 'do', change };
  const [before, after] = [String(valueAt(campaign, path)), String(valueAt(next, path))];
  const edit = editBetween(before, after);
  const typing = { path, length: before.length, edits: [edit] };
  const isSameText = redo.length === 0 && undo.at(-1)?.typing?.path.join() === path.join();
  const joins = isInRun && isSameText && edit.removed.length <= LARGE_DELETION;
  return { kind: 'do', change: { ...change, patches: [], inverse: [], typing }, ...(joins && { joins }) };
}
