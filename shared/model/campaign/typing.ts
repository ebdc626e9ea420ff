import type { Patch } from 'immer';
import { z } from 'zod';

/** One edit to a text: at this place, these characters gave way to those. */
const editSchema = z.object({ at: z.int().min(0), removed: z.string(), added: z.string() });

/** Edits to one text of the campaign, in order, and how long it was before them. */
export const typingSchema = z.object({
  path: z.array(z.union([z.string(), z.number()])),
  length: z.int().min(0),
  edits: z.array(editSchema),
});

type Edit = z.infer<typeof editSchema>;
export type Typing = z.infer<typeof typingSchema>;

export function valueAt(root: unknown, path: Patch['path']): unknown {
  return path.reduce<unknown>((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], root);
}

export function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let [at, tail] = [0, 0];
  while (at < shorter && before[at] === after[at]) at++;
  while (tail < shorter - at && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { at, removed: before.slice(at, before.length - tail), added: after.slice(at, after.length - tail) };
}

/** Adds later typing to earlier. An edit within what was just typed becomes part of it. */
export function joinTyping(earlier: Typing, later: Typing): Typing {
  const edits = [...earlier.edits];
  for (const edit of later.edits) {
    const last = edits.at(-1);
    const from = edit.at - (last?.at ?? 0);
    const to = from + edit.removed.length;
    if (last && from >= 0 && to <= last.added.length)
      edits[edits.length - 1] = { ...last, added: last.added.slice(0, from) + edit.added + last.added.slice(to) };
    else edits.push(edit);
  }
  return { ...earlier, edits };
}

export function reverseTyping({ path, length, edits }: Typing): Typing {
  return {
    path,
    length: edits.reduce((sum, { removed, added }) => sum + added.length - removed.length, length),
    edits: edits.map(({ at, removed, added }) => ({ at, removed: added, added: removed })).reverse(),
  };
}

/** The patch that makes these edits; null if the text is no longer the one that they were made to. */
export function patchFor(root: unknown, { path, length, edits }: Typing): Patch | null {
  const found = valueAt(root, path);
  if (typeof found !== 'string' || found.length !== length) return null;
  let text = found;
  for (const { at, removed, added } of edits) {
    if (!text.startsWith(removed, at)) return null;
    text = text.slice(0, at) + added + text.slice(at + removed.length);
  }
  return { op: 'replace', path, value: text };
}
