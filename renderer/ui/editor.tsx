import './forms.css';
import { type KeyboardEvent, type ReactElement, type RefObject, useEffect, useRef } from 'react';
import { dropFieldDraftsIn } from '../state/field-drafts';
import { closeOverlay } from '../state/view';
import { Button } from './Button';

/** Selects the first field of an editor's form. `leave` throws away all its drafts and closes the dialog. */
export function useEditorForm(discard: () => void): { form: RefObject<HTMLDivElement | null>; leave: () => void } {
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The dialog takes the focus as it opens, so this waits until it has.
    const timer = setTimeout(() => form.current?.querySelector('input')?.select());
    return () => clearTimeout(timer);
  }, []);
  const leave = (): void => {
    discard();
    dropFieldDraftsIn(form.current);
    closeOverlay();
  };
  return { form, leave };
}

/** Moves the focus to the name if it is empty, or else to the first field that cannot be read. Returns that field. */
export function focusInvalidField(form: HTMLElement | null, name: string | undefined): HTMLInputElement | null {
  const field = form?.querySelector<HTMLInputElement>(name ? '[aria-invalid=true]' : 'input') ?? null;
  field?.focus();
  return field;
}

export function isControlEnter({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'Enter' && (ctrlKey || metaKey);
}

interface Props {
  readonly isResumed: boolean;
  readonly disabled?: boolean;
  readonly onDiscard: () => void;
  readonly onKeep: () => Promise<void>;
  /** The text of the button that keeps the work. */
  readonly children: string;
}

export function EditorButtons({ isResumed, disabled, onDiscard, onKeep, children }: Props): ReactElement {
  return (
    <>
      <span className="grow next">{isResumed && 'This is the work that you left unfinished.'}</span>
      <Button onClick={onDiscard}>Discard</Button>
      <Button look="primary" keys="Ctrl Enter" disabled={disabled} onClick={() => void onKeep()}>
        {children}
      </Button>
    </>
  );
}
