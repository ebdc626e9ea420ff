import { type SetStateAction, useEffect, useState } from 'react';
import { create } from 'zustand';
import { type DraftAddress, draftKey, type KeptDraft } from '@shared/ipc/drafts';
import { reedited } from '@shared/model/campaign/rebasing';
import { useCampaignStore } from './campaign-store';
import { request } from './requests';
import { useView } from './view';

/** Every draft, by its key. Each change goes on to main, which has it on disk within a second. */
export const useDrafts = create<{ drafts: ReadonlyMap<string, KeptDraft> }>(() => ({ drafts: new Map() }));

export function openFolder({ open } = useCampaignStore.getState()): string | null {
  return open?.folder ?? null;
}

export function keepDraft(draft: KeptDraft): void {
  useDrafts.setState(({ drafts }) => ({ drafts: new Map(drafts).set(draftKey(draft), draft) }));
  void request(window.lanthorn.keepDraft(draft));
}

export function dropDraft({ folder, name }: DraftAddress): void {
  const drafts = new Map(useDrafts.getState().drafts);
  if (!drafts.delete(draftKey({ folder, name }))) return;
  useDrafts.setState({ drafts });
  void request(window.lanthorn.dropDraft({ folder, name }));
}

/** Fetches what earlier runs left, and has a campaign's drafts follow it to another folder. */
export async function connectDrafts(): Promise<void> {
  let folder = openFolder();
  window.lanthorn.listen((event) => {
    if (event.kind === 'opened') folder = event.open?.folder ?? null;
    if (event.kind !== 'moved' || event.folder === folder) return;
    for (const draft of useDrafts.getState().drafts.values()) {
      if (folder === null || draft.folder !== folder) continue;
      keepDraft({ ...draft, folder: event.folder });
      dropDraft(draft);
    }
    folder = event.folder;
  });
  const earlier = (await request(window.lanthorn.listDrafts(undefined))) ?? [];
  useDrafts.setState(({ drafts }) => ({
    drafts: new Map([...earlier.map((draft) => [draftKey(draft), draft] as const), ...drafts]),
  }));
}

/** How to open the form that is in the dialog, if one is. */
export let openForm: KeptDraft['opens'];

interface DraftOptions<Value> {
  readonly name: string;
  /** Whether the draft belongs to the library, and so shows in every campaign. */
  readonly isShared?: boolean;
  /** `start` is a saved record as it now stands, and the draft follows it in the fields that were not edited. */
  readonly isEdit?: boolean;
  readonly title?: (value: Value) => string;
  readonly opens?: KeptDraft['opens'];
}

interface DraftState<Value> {
  readonly value: Value;
  readonly set: (next: SetStateAction<Value>) => void;
  readonly discard: () => void;
  /** Whether there was a draft to go on with when the form opened. */
  readonly isResumed: boolean;
}

/** Like `useState`, for plain data that must outlive its form, a quit and a crash. `start` itself is not kept. */
export function useDraftState<Value>(
  { name, isShared, isEdit, title, opens }: DraftOptions<Value>,
  start: Value,
): DraftState<Value> {
  const address = { name, folder: useCampaignStore((store) => (isShared ? null : openFolder(store))) };
  const key = draftKey(address);
  const draft = useDrafts(({ drafts }) => drafts.get(key));
  const [isResumed] = useState(draft !== undefined);
  useEffect(() => {
    if (!opens || !useView.getState().overlay) return;
    openForm = opens;
    return () => (openForm = undefined);
  }, [opens]);
  const valueOf = (held: KeptDraft | undefined): Value => {
    if (!held) return start;
    return (held.base ? reedited(held.base, held.value as object, start as object) : held.value) as Value;
  };
  const set = (next: SetStateAction<Value>): void => {
    const old = valueOf(useDrafts.getState().drafts.get(key));
    const value = next instanceof Function ? next(old) : next;
    if (value === start) dropDraft(address);
    else keepDraft({ ...address, title: title?.(value), opens, value, base: isEdit ? start : undefined });
  };
  return { value: valueOf(draft), set, discard: () => dropDraft(address), isResumed };
}
