import '../ui/fonts.css';
import './print.css';
import type { EncounterSheet } from '@shared/ipc/contract';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { EncounterPage } from './EncounterPage';

window.layOutSheet = async (json) => {
  const sheet = JSON.parse(json) as EncounterSheet;
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no root');
  document.title = sheet.encounters.length === 1 ? (sheet.encounters[0]?.name ?? '') : sheet.campaignName;
  flushSync(() =>
    createRoot(root).render(
      sheet.encounters.map((encounter) => <EncounterPage key={encounter.id} sheet={sheet} encounter={encounter} />),
    ),
  );
  // Fonts begin to load only once the text that needs them has been laid out.
  root.getBoundingClientRect();
  await document.fonts.ready;
};
