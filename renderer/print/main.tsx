import '../state/bundled-files';
import { rulesOf } from '@shared/rules/registry';
import { ClassIndexContext, PicturesContext } from '../ui/pictures';
import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Printable } from '@shared/ipc/fields';
import type { RefereeSheet } from '@shared/ipc/printing';
import { renderTasks } from './render-tasks';
import '../ui/fonts.css';
import './print.css';

const DOCUMENTS = import.meta.glob<{ default: ComponentType<{ sheet: Printable }> }>('./documents/*.tsx');
const LONGEST_RUNNING_TITLE = 80;

async function fontsLoaded(): Promise<void> {
  // Fonts begin to load only once the text that needs them has been laid out.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}

function setTitle(title: string): void {
  document.title = title;
  const letters = Array.from(title);
  const running =
    letters.length > LONGEST_RUNNING_TITLE ? `${letters.slice(0, LONGEST_RUNNING_TITLE).join('')}…` : title;
  document.documentElement.style.setProperty('--running-title', `"${CSS.escape(running)}"`);
}

window.layOutSheet = async (json) => {
  const sheet = JSON.parse(json) as Printable & Partial<RefereeSheet>;
  const root = document.getElementById('root');
  const Document = (await DOCUMENTS[`./documents/${sheet.document}.tsx`]?.())?.default;
  if (!root || !Document) throw new Error(`Nothing can print ${sheet.document}`);
  setTitle(sheet.title);
  // Left to itself, React answers an error with an empty page, which would be saved as if all were well.
  await new Promise<void>((resolve, reject) => {
    const page = (
      <PicturesContext value={sheet.campaign?.pictures ?? {}}>
        <ClassIndexContext value={sheet.campaign && rulesOf(sheet.campaign).party.index}>
          <Document sheet={sheet} />
        </ClassIndexContext>
      </PicturesContext>
    );
    flushSync(() => createRoot(root, { onUncaughtError: reject }).render(page));
    resolve();
  });
  await fontsLoaded();
  return renderTasks.map(({ label }) => label);
};

window.runRenderTask = async (json) => {
  await renderTasks[Number(json)]?.run();
  await fontsLoaded();
};

window.numberPages = async (json) => {
  const pages = JSON.parse(json) as Record<string, number>;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a.page-number'))
    link.textContent = String(pages[link.hash.slice(1)] ?? '');
  await fontsLoaded();
};
