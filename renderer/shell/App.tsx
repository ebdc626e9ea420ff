import { rulesOf } from '@shared/rules/registry';
import { ClassIndexContext, NO_PICTURES, PicturesContext } from '../ui/pictures';
import type { ReactElement } from 'react';
import { PrintingNotice } from '../features/printing';
import { useCampaignStore } from '../state/campaign-store';
import { useView } from '../state/view';
import { Notices } from '../ui/Notices';
import { ErrorBoundary } from './ErrorBoundary';
import { Rail } from './Rail';
import { TopBar } from './TopBar';
import { Welcome } from './Welcome';
import { placeNamed } from './features';
import './shell.css';

export function App(): ReactElement {
  const folder = useCampaignStore(({ open }) => open?.folder);
  const pictures = useCampaignStore(({ open }) => open?.campaign.pictures);
  const classes = useCampaignStore(({ open }) => (open ? rulesOf(open.campaign).party.index : undefined));
  const overlay = useView((view) => view.overlay);
  const place = useView((view) => view.place);
  const View = placeNamed(place)?.View;
  return (
    <PicturesContext value={pictures ?? NO_PICTURES}>
      <ClassIndexContext value={classes}>
        {folder === undefined ? (
          <Welcome />
        ) : (
          <div className="app" key={folder}>
            <TopBar />
            <Rail />
            <ErrorBoundary key={place}>{View && <View />}</ErrorBoundary>
          </div>
        )}
        {overlay && <ErrorBoundary>{overlay}</ErrorBoundary>}
        <PrintingNotice />
        <Notices />
      </ClassIndexContext>
    </PicturesContext>
  );
}
