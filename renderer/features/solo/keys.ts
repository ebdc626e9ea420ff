import { useEffect } from 'react';
import { useView } from '../../state/view';
import { focusedField } from '../../ui/typing';

/** The key for a list's nth line: 1 to 9, then 0. */
export function keyFor(index: number): string | undefined {
  return index < 10 ? String((index + 1) % 10) : undefined;
}

/** A key presses the button, or goes to the field, that is marked with it. */
export function useMarkedKeys(): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
      const busy =
        useView.getState().overlay ?? focusedField() ?? (target instanceof Element && target.closest('[role=menu]'));
      if (ctrlKey || metaKey || altKey || repeat || busy || !/^[0-9a-z]$/i.test(key)) return;
      const marked = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key.toUpperCase()}"]`);
      if (!marked) return;
      event.preventDefault();
      if (marked instanceof HTMLButtonElement) marked.click();
      else marked.focus();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, []);
}
