import { type RefObject, useEffect, useId } from 'react';
import type { KeptDraft } from '@shared/ipc/drafts';
import { dropDraft, keepDraft, openFolder, openForm, useDrafts } from './drafts';
import { useView } from './view';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

const PREFIX = 'field ';
const RUN = Date.now();
const COMPARED_LETTERS = 60;

/** The drafts that a field on screen is showing. */
const shown = new Map<string, TextField>();

/** A field has no id that outlives the page, so it is known again by its label, its saved value and its neighbours. */
interface FieldLocation {
  readonly label: string;
  readonly saved: string;
  readonly neighbours: string;
  /** The form that it is part of. */
  readonly form?: KeptDraft['opens'];
}

function labelOf(field: TextField): string {
  return field.ariaLabel ?? field.labels?.[0]?.textContent ?? 'A field';
}

function neighboursOf(field: TextField): string {
  const part = field.closest('li, section, [role=dialog], main');
  const fields = [...(part?.querySelectorAll<TextField>('input, textarea') ?? [])];
  const place = fields.filter((other) => labelOf(other) === labelOf(field)).indexOf(field);
  const dialog = field.closest('[role=dialog]');
  // A dialog's other fields change as it is filled in, so its heading identifies it instead.
  if (dialog) return JSON.stringify([dialog.querySelector('h2')?.textContent, part?.ariaLabel, place]);
  const values = fields.map((other) => (other === field ? '' : other.value.slice(0, COMPARED_LETTERS)));
  return JSON.stringify([part?.ariaLabel, place, values]);
}

function isLeftOver({ name, folder }: KeptDraft): boolean {
  return name.startsWith(PREFIX) && folder === openFolder() && !shown.has(name);
}

export function isOnScreen({ name }: KeptDraft): boolean {
  return shown.has(name);
}

/** Where work on a draft goes on. A field of a form is reached by opening the form. */
export function destinationOf({ name, opens }: KeptDraft): KeptDraft['opens'] {
  return (name.startsWith(PREFIX) ? (opens?.from as FieldLocation).form : undefined) ?? opens;
}

/** Whether a draft is that of one field in the form that another draft keeps. */
export function isFieldOf(field: KeptDraft, form: KeptDraft): boolean {
  if (!field.name.startsWith(PREFIX) || form.name.startsWith(PREFIX) || !form.opens) return false;
  return JSON.stringify(destinationOf(field)) === JSON.stringify(form.opens);
}

/** Drops the drafts of the fields in a form that is being discarded. */
export function dropFieldDraftsIn(form: HTMLElement | null): void {
  for (const [name, field] of shown) if (form?.contains(field)) dropDraft({ folder: openFolder(), name });
}

interface FieldDraft {
  readonly keep: (text: string) => void;
  readonly drop: () => void;
}

/** Keeps what a field holds and has not saved. When the field is next on screen, `resume` gets it back. */
export function useFieldDraft(
  field: RefObject<TextField | null>,
  saved: string,
  resume: (text: string) => void,
): FieldDraft {
  const name = `${PREFIX}${RUN}${useId()}`;
  const leftOver = useDrafts(({ drafts }) =>
    [...drafts.values()].find((draft) => isLeftOver(draft) && (draft.opens?.from as FieldLocation).saved === saved),
  );
  const keep = (text: string): void => {
    if (!field.current) return;
    const heading = field.current.closest('[role=dialog]')?.querySelector('h2');
    const [label, neighbours] = [labelOf(field.current), neighboursOf(field.current)];
    const from: FieldLocation = { label, saved, neighbours, form: heading ? openForm : undefined };
    if (field.current.isConnected) shown.set(name, field.current);
    const opens = { at: useView.getState().place, from };
    keepDraft({
      folder: openFolder(),
      name,
      title: heading ? `${heading.textContent} › ${label}` : label,
      opens,
      value: text,
    });
  };
  useEffect(
    () => () => {
      if (shown.delete(name)) useDrafts.setState(({ drafts }) => ({ drafts: new Map(drafts) }));
    },
    [name],
  );
  // This runs after every render, because a field that stays on screen may come to show another creature.
  useEffect(() => {
    const element = field.current;
    if (!leftOver || !element || shown.has(name)) return;
    const own = [...useDrafts.getState().drafts.values()].filter(isLeftOver).find(({ opens }) => {
      const from = opens?.from as FieldLocation;
      return from.saved === saved && from.label === labelOf(element) && from.neighbours === neighboursOf(element);
    });
    if (!own) return;
    keep(String(own.value));
    if (own.name !== name) dropDraft(own);
    resume(String(own.value));
  });
  return {
    keep,
    drop: () => {
      shown.delete(name);
      dropDraft({ folder: openFolder(), name });
    },
  };
}
