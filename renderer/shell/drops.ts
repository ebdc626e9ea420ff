import { addIfMap } from '../map/actions';
import { importFiles, previewImport } from '../monsters/actions';
import { useMirror } from '../state/mirror';
import { useView } from '../state/view';
import { focusedField } from '../ui/typing';
import { perform } from './actions';

async function receive(files: readonly File[]): Promise<void> {
  const [first] = files;
  if (!first) return;
  if (!useMirror.getState().open) {
    perform({ open: window.lanthorn.pathOf(first) });
    return;
  }
  const others: string[] = [];
  for (const file of files) if (!(await addIfMap(file))) others.push(window.lanthorn.pathOf(file));
  await importFiles(others);
}

/** A picture becomes a map, and any other file or pasted text is read for monsters. */
export function listenForDrops(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const showTarget = (shown: boolean): void => void document.body.classList.toggle('dropping', shown);
  window.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(useMirror.getState().open !== null);
  });
  window.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) showTarget(false);
  });
  window.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    void receive([...(event.dataTransfer?.files ?? [])]);
  });
  window.addEventListener('paste', ({ clipboardData }) => {
    const text = clipboardData?.getData('text/plain');
    if (text && !focusedField() && useMirror.getState().open && !useView.getState().overlay)
      void previewImport({ text });
  });
}
