import { useEffect, useRef, useState } from 'react';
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

interface Draft {
  readonly text: string;
  readonly type: (text: string) => void;
  readonly commit: () => void;
  readonly revert: () => void;
}

/** Keeps a run of typing in the window, and sends it as one change: on `commit`, or after a pause if one is given. */
export function useDraft(value: string, onCommit: Commit, pauseMs?: number): Draft {
  const [draft, setDraft] = useState<string | null>(null);
  const unsent = useRef<{ send: () => void; timer?: number } | null>(null);

  const revert = (): void => {
    window.clearTimeout(unsent.current?.timer);
    unsent.current = null;
    useSaving.setState({ typing: false });
  };
  const commit = (): void => unsent.current?.send();
  useEffect(() => commit, []);

  const type = (text: string): void => {
    window.clearTimeout(unsent.current?.timer);
    const send = (): void => {
      const sent = onCommit(text);
      revert();
      // The draft stays up until the saved value has arrived, so the field never flickers.
      void Promise.resolve(sent).then((saved) => {
        const refusedProse = pauseMs !== undefined && saved === undefined;
        if (!unsent.current && !refusedProse) setDraft((shown) => (shown === text ? null : shown));
      });
    };
    unsent.current = { send, timer: pauseMs === undefined ? undefined : window.setTimeout(send, pauseMs) };
    setDraft(text);
    useSaving.setState({ typing: true });
  };

  return {
    text: draft ?? value,
    type,
    commit,
    revert: () => {
      revert();
      setDraft(null);
    },
  };
}
