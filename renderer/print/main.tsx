import '../ui/fonts.css';
import './print.css';
import type { Printable } from '@shared/ipc/fields';
import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { picturesDone } from './pictures';

const DOCUMENTS = import.meta.glob<{ default: ComponentType<{ sheet: Printable }> }>('./documents/*.tsx');

window.layOutSheet = async (json) => {
  const sheet = JSON.parse(json) as Printable;
  const root = document.getElementById('root');
  const Document = (await DOCUMENTS[`./documents/${sheet.document}.tsx`]?.())?.default;
  if (!root || !Document) throw new Error(`Nothing can print ${sheet.document}`);
  document.title = sheet.title;
  flushSync(() => createRoot(root).render(<Document sheet={sheet} />));
  // Fonts begin to load only once the text that needs them has been laid out.
  root.getBoundingClientRect();
  await Promise.all([document.fonts.ready, picturesDone()]);
};
