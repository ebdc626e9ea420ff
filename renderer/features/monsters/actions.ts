import { create } from 'zustand';
import { counted } from '@shared/base/words';
import type { ImportProgress } from '@shared/import/monsters/result';
import type { Answer } from '@shared/ipc/contract';
import type { Destination, ImportSummary } from '@shared/ipc/library';
import { ENTRY_WORDS } from '@shared/model/content/content';
import type { Monster } from '@shared/model/content/monster';
import { dropDraft } from '../../state/drafts';
import { showNotice } from '../../state/notices';
import { request, save } from '../../state/requests';
import { closeOverlay } from '../../state/view';

interface Importing {
  readonly preview: ImportSummary | null;
  /** Null unless main is at work. */
  readonly progress: ImportProgress | null;
  /** The referee's answers to the guesses so far. */
  readonly choices: Readonly<Record<string, string>>;
  /** A pack that was written for another game is to be stored as one for any. */
  readonly forAnyGame?: boolean;
}

export const useImporting = create<Importing>(() => ({ preview: null, progress: null, choices: {} }));
export const READING: ImportProgress = { done: 0, total: 1, label: 'Reading' };
let latest = 0;
let isPasted = false;
let hasCorrections = false;

/** The paste box is kept until it is imported, so that a paste that fails can be mended. */
export const PASTE_DRAFT = 'pasted stat blocks';

window.lanthorn.listen((event) => {
  if (event.kind !== 'import-progress' || !useImporting.getState().progress) return;
  useImporting.setState({ progress: event.progress });
});

/** Main stops reading, and lets go of what it read. */
export function cancelImport(): void {
  latest++;
  useImporting.setState({ preview: null, progress: null });
  void window.lanthorn.cancelImport(undefined);
}

export function beginImport(fromPasteBox: boolean): void {
  isPasted = fromPasteBox;
  hasCorrections = false;
  useImporting.setState({ preview: null, choices: {}, forAnyGame: false });
}

/** Resolves to whether the reply became the preview; to undefined when a later request has overtaken it. */
export async function awaitPreview(reply: Promise<Answer<ImportSummary | null>>): Promise<boolean | undefined> {
  const turn = ++latest;
  useImporting.setState({ progress: READING });
  const preview = await request(reply);
  if (turn !== latest) return undefined;
  useImporting.setState(preview ? { preview, progress: null } : { progress: null });
  return Boolean(preview);
}

export async function choose(id: string, value: string): Promise<void> {
  const before = useImporting.getState().choices;
  const choices = { ...before, [id]: value };
  useImporting.setState({ choices });
  const read = await awaitPreview(window.lanthorn.rereadImport({ choices }));
  if (read === false) useImporting.setState({ choices: before });
}

export function setDestination(destination: Destination): void {
  void awaitPreview(window.lanthorn.redirectImport({ destination }));
}

/** Resolves to whether the monster was taken. */
export async function correct(row: number, monster: Monster): Promise<boolean> {
  const isTaken = (await awaitPreview(window.lanthorn.correctPreviewed({ row, monster }))) === true;
  hasCorrections ||= isTaken;
  return isTaken;
}

/** A stray key or click must not cost the corrections, so with any made only Cancel closes the preview. */
export function dismissImport(): void {
  if (hasCorrections)
    showNotice('Your corrections are not stored yet. Import to keep them, or Cancel to throw them away.');
  else closeOverlay();
}

/** What an import brings, as in "2 monsters, 1 class and 6 spells". */
export function describeImport({ count, entries }: ImportSummary): string {
  const kinds = Map.groupBy(
    entries.filter(({ status }) => status !== 'gone'),
    ({ kind }) => kind,
  );
  const others = [...kinds].map(([kind, { length }]) => counted(length, ENTRY_WORDS[kind]));
  return new Intl.ListFormat('en-GB').format([...(count > 0 ? [counted(count, 'monster')] : []), ...others]);
}

export async function confirmImport(name: string, preview: ImportSummary): Promise<void> {
  useImporting.setState({ progress: { ...READING, label: 'Writing the pack' } });
  const pack = await save(window.lanthorn.confirmImport({ name, forAnyGame: useImporting.getState().forAnyGame }));
  useImporting.setState({ progress: null });
  if (pack === undefined) return;
  if (isPasted) dropDraft({ folder: null, name: PASTE_DRAFT });
  if (useImporting.getState().preview) closeOverlay();
  showNotice(`Imported ${describeImport(preview)} into ${pack}.`);
}
