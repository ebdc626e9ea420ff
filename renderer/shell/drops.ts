import { addIfMap } from '../features/map';
import { importFiles, previewImport } from '../features/monsters';
import { useCampaignStore } from '../state/campaign-store';
import { showError } from '../state/notices';
import { request } from '../state/requests';
import { useView } from '../state/view';
import { focusedField } from '../ui/typing';

/** Maps and monsters that came while there was no campaign to take them. */
let waiting: string[] = [];

useCampaignStore.subscribe(({ open }) => {
  if (open && waiting.length > 0) void receiveFiles(waiting.splice(0));
});

/** Sends each file where it belongs, whether it was dropped on the window or opened from the desktop. */
export async function receiveFiles(paths: readonly string[]): Promise<void> {
  const contents: string[] = [];
  for (const path of paths) {
    if (await request(window.lanthorn.isCampaign({ path })))
      await request(window.lanthorn.openCampaign({ folder: path }));
    else contents.push(path);
  }
  if (contents.length > 0 && !useCampaignStore.getState().open) {
    waiting = contents;
    showError(
      'That is not a campaign. If it holds monsters or a map, open or create a campaign, and it will be brought in.',
    );
    return;
  }
  const others: string[] = [];
  for (const path of contents) if (!(await addIfMap(path))) others.push(path);
  await importFiles(others);
}

/** A picture becomes a map, and any other file or pasted text is read for monsters. */
export function listenForDrops(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const showTarget = (shown: boolean): void => void document.body.classList.toggle('dropping', shown);
  window.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(useCampaignStore.getState().open !== null);
  });
  window.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) showTarget(false);
  });
  window.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    void receiveFiles([...(event.dataTransfer?.files ?? [])].map((file) => window.lanthorn.pathOf(file)));
  });
  window.addEventListener('paste', ({ clipboardData }) => {
    const text = clipboardData?.getData('text/plain');
    if (text && !focusedField() && useCampaignStore.getState().open && !useView.getState().overlay)
      void previewImport({ text });
  });
}
