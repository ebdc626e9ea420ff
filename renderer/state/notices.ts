import { create } from 'zustand';

interface Notice {
  readonly id: number;
  readonly message: string;
  readonly isError: boolean;
}

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;
let lastId = 0;

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

export function dismiss(id?: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => id !== undefined && notice.id !== id) }));
}

function show(message: string, isError: boolean): number {
  const notice = { id: ++lastId, message, isError };
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((old) => old.isError && old.message !== message), notice].slice(-MOST_SHOWN),
  }));
  return notice.id;
}

/** Goes away by itself. */
export function showNotice(message: string): void {
  const id = show(message, false);
  setTimeout(() => dismiss(id), SHOWN_MS);
}

/** Stays until it is dismissed, or until a later change succeeds. */
export function showError(message: string): void {
  show(message, true);
}
