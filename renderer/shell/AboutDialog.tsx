import alegreyaLicence from '@fontsource/alegreya/LICENSE?raw';
import interLicence from '@fontsource/inter/LICENSE?raw';
import type { ReactElement } from 'react';
import { dependencies, version } from '../../package.json';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import ownLicence from '../../LICENSE?raw';
import gameLicence from '../../OPEN-GAME-LICENSE.txt?raw';

const LIBRARIES = Object.keys(dependencies).filter((name) => !/^@(?:fontsource|iconify-json)\//.test(name));

const CREDITS = {
  Games:
    'First Quest, Basic D&D and AD&D were published by TSR. The Rat Hack is by Dustin Ratliff, after David Black’s The Black Hack. Lanthorn keeps their numbers and describes them in its own words.',
  Sources:
    'The Basic and first edition packs are Open Game Content. Basic’s numbers come from Gavin Norman’s System Reference Document, by way of Marsh Macy’s osrlib data. This product uses the OSRIC™ System (Oldschool System Reference and Index Compilation™). The OSRIC™ system text may be found at http://www.knights-n-knaves.com/osric. The OSRIC™ text is copyright of Stuart Marshall. “OSRIC™” and “Oldschool System Reference and Index Compilation™” are trademarks of Stuart Marshall and Matthew Finch and may be used only in accordance with the OSRIC™ license.',
  Icons: 'By Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0), and by Lucide (ISC).',
  Type: 'Inter and Alegreya, by their project authors, under the SIL Open Font License 1.1.',
  Libraries: `Electron, ${LIBRARIES.join(', ')}, PDF.js and libvips. Their licences come with the app, in its “licences” folder.`,
};

const LICENCES = {
  'Lanthorn’s licence (MIT)': ownLicence,
  'The Open Game License': gameLicence,
  'Inter’s licence': interLicence,
  'Alegreya’s licence': alegreyaLicence,
};

export function AboutDialog(): ReactElement {
  return (
    <Dialog title="About Lanthorn">
      <div className="row">
        <Icon name="old-lantern" size={48} className="next" />
        <p className="grow">
          <b>Version {version}.</b> Lanthorn is unofficial: the games’ publishers have no part in it and do not endorse
          it. The games’ names belong to their owners.
        </p>
      </div>
      {Object.entries(CREDITS).map(([heading, text]) => (
        <section key={heading}>
          <h3 className="caption">{heading}</h3>
          <p className="prose">{text}</p>
        </section>
      ))}
      {Object.entries(LICENCES).map(([heading, text]) => (
        <details key={heading}>
          <summary>{heading}</summary>
          <p className="prose small muted">{text.replace(/(?<=\S)\n(?=\w)/g, ' ')}</p>
        </details>
      ))}
    </Dialog>
  );
}
