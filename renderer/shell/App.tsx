import { rulesOf } from '@shared/rules/registry';
import { ClassIndexContext, NO_PICTURES, PicturesContext, PortraitsContext } from '../ui/pictures';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { portraitsOf } from '@shared/engine/party/portraits';
import { PrintingNotice } from '../features/printing';
import { WholeScreen } from '../features/screen';
import { useCampaignStore } from '../state/campaign-store';
import { useView } from '../state/view';
import { Notices } from '../ui/Notices';
import { ErrorBoundary } from './ErrorBoundary';
import { Rail } from './Rail';
import { ScreenApp } from './ScreenApp';
import { TopBar } from './TopBar';
import { Welcome } from './Welcome';
import { placeNamed } from './features';
import './shell.css';

/** `isScreenWindow` is set in the DM screen's own window. */
export function App({ isScreenWindow }: { isScreenWindow: boolean }): ReactElement {
  const folder = useCampaignStore(({ open }) => open?.folder);
  const pictures = useCampaignStore(({ open }) => open?.campaign.pictures);
  const classes = useCampaignStore(({ open }) => (open ? rulesOf(open.campaign).party.index : undefined));
  const portraits = useCampaignStore(
    useShallow(({ open }) =>
      open ? portraitsOf(rulesOf(open.campaign).party.index, open.campaign.characters) : undefined,
    ),
  );
  const overlay = useView((view) => view.overlay);
  const place = useView((view) => view.place);
  const isRaised = useView((view) => view.screenRaised);
  const View = isRaised ? WholeScreen : placeNamed(place)?.View;
  return (
    <PicturesContext value={pictures ?? NO_PICTURES}>
      <ClassIndexContext value={classes}>
        <PortraitsContext value={portraits}>
          {folder === undefined ? (
            !isScreenWindow && <Welcome />
          ) : isScreenWindow ? (
            <ErrorBoundary key={folder}>
              <ScreenApp />
            </ErrorBoundary>
          ) : (
            <div className="app" key={folder}>
              <TopBar />
              {!isRaised && <Rail />}
              <ErrorBoundary key={isRaised ? 'screen' : place}>{View && <View />}</ErrorBoundary>
            </div>
          )}
          {overlay && <ErrorBoundary>{overlay}</ErrorBoundary>}
          <PrintingNotice />
          <Notices />
        </PortraitsContext>
      </ClassIndexContext>
    </PicturesContext>
  );
}
