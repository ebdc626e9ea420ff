import './state/bundled-files';
import './ui/fonts.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/overlays.css';
import './ui/containment.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SCREEN_PAGE } from '@shared/ipc/channels';
import { refreshCatalogue } from './cache/catalogue';
import { connectStorage } from './features/storage';
import { App } from './shell/App';
import { perform } from './shell/actions';
import { listenForDrops, receiveFiles } from './shell/drops';
import { listenForKeys } from './shell/keys';
import { connect } from './state/campaign-store';
import { connectDrafts } from './state/drafts';
import { refuseWhatWouldBeCut } from './ui/too-long';
import { finishTyping } from './ui/typing';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root');

const isScreenWindow = location.hash === SCREEN_PAGE;
if (!isScreenWindow) {
  listenForKeys();
  listenForDrops();
}
window.addEventListener('beforeunload', finishTyping);
window.addEventListener('beforeinput', refuseWhatWouldBeCut);
void connect(perform).then(() => {
  if (!isScreenWindow) {
    connectStorage(receiveFiles);
    void connectDrafts();
  }
  createRoot(root).render(
    <StrictMode>
      <App isScreenWindow={isScreenWindow} />
    </StrictMode>,
  );
  return refreshCatalogue();
});
