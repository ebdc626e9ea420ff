import type { EncounterSheet } from '@shared/ipc/printing';
import type { ReactElement } from 'react';
import { EncounterPage } from '../EncounterPage';

export default function Encounters({ sheet }: { sheet: EncounterSheet }): ReactElement[] {
  return sheet.encounters.map((encounter) => <EncounterPage key={encounter.id} sheet={sheet} encounter={encounter} />);
}
