import { type ChangeEvent, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { retyped } from '@shared/model/campaign/rebasing';
import { useCampaignStore } from '../state/campaign-store';
import { type TextField, useFieldDraft } from '../state/field-drafts';
import { useSaving } from '../state/requests';

export function focusedField(): HTMLInputElement | HTMLTextAreaElement | null {
  const element = document.activeElement;
  if (element instanceof HTMLTextAreaElement) return element;
  return element instanceof HTMLInputElement && !['checkbox', 'radio'].includes(element.type) ? element : null;
}

/** Leaves the field in use, which sends whatever it holds. */
export function finishTyping(): void {
  focusedField()?.blur();
}

export type Commit = (text: string) => unknown;

/** Unbroken typing in a note is sent this often. */
const SEND_EVERY_MS = 1000;

interface Draft {
  readonly text: string;
  /** To be spread on the input or text area. */
  readonly field: {
    readonly ref: (element: TextField | null) => void;
    readonly value: string;
    readonly onChange: (event: ChangeEvent<TextField>) => void;
    readonly onBlur: () => void;
    /** Whether the text is left over from an earlier run, and not yet saved. */
    readonly 'data-resumed': boolean;
  };
  readonly revert: () => void;
}

/**
 * Keeps a run of typing in the window and in a draft. A line is sent on leaving the field, since half a number must
 * not take effect. Prose is also sent as it is typed, and stays in the field when it is refused.
 */
export function useDraft(value: string, onCommit: Commit, kind: 'line' | 'prose' = 'line'): Draft {
  const [draft, setDraft] = useState<string | null>(null);
  const [resumed, setResumed] = useState<{ over: string } | null>(null);
  const element = useRef<TextField | null>(null);
  const unsent = useRef<(() => void) | null>(null);
  const timer = useRef<number>(undefined);
  const kept = useFieldDraft(element, value, (text) => {
    setDraft(text);
    setResumed({ over: value });
  });

  const settle = (): void => {
    window.clearTimeout(timer.current);
    [timer.current, unsent.current] = [undefined, null];
    useSaving.setState({ typing: false });
  };
  const send = (text: string): void => {
    const sent = onCommit(text);
    settle();
    setResumed(null);
    if (kind === 'line') kept.drop();
    // The text stays up until the saved value has arrived, so the field never flickers.
    void Promise.resolve(sent).then((saved) => {
      if (kind === 'prose' && saved === undefined) kept.keep(text);
      else {
        if (kind === 'prose') kept.drop();
        if (!unsent.current) setDraft((held) => (held === text ? null : held));
      }
    });
  };
  useEffect(() => () => unsent.current?.(), []);

  const type = (text: string): void => {
    unsent.current = () => send(text);
    if (kind === 'line') kept.keep(text);
    else timer.current ??= window.setTimeout(() => unsent.current?.(), SEND_EVERY_MS);
    setDraft(text);
    setResumed(null);
    useSaving.setState({ typing: true });
  };

  // Work from another computer may arrive under typing that is not yet saved, which would then replace it.
  const arrivals = useCampaignStore((store) => store.arrivals);
  const shown = useRef({ value, arrivals });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { value, arrivals };
    const field = element.current;
    if (kind === 'line' || draft === null || resumed || !field) return;
    if (before.arrivals === arrivals || before.value === value) return;
    const { text, caret } = retyped(before.value, draft, value);
    field.value = text;
    field.setSelectionRange(caret, caret);
    type(text);
  });

  // A left-over text is shown only over the value that it was typed over.
  const isResumed = resumed?.over === value;
  const text = resumed && !isResumed ? value : (draft ?? value);
  return {
    text,
    field: {
      ref: (field) => void (element.current = field ?? element.current),
      value: text,
      onChange: ({ target }) => type(target.value),
      onBlur: () => (isResumed && unsent.current === null ? send(text) : unsent.current?.()),
      'data-resumed': isResumed,
    },
    revert: () => {
      settle();
      kept.drop();
      flushSync(() => {
        setResumed(null);
        setDraft(null);
      });
    },
  };
}
