import '../state/bundled-files';
import '../ui/fonts.css';
import '../ui/tokens.css';
import '../ui/base.css';
import './player.css';
import { createRoot } from 'react-dom/client';
import { PlayerScreen } from './PlayerScreen';
import { receive } from './received';

window.players.listen(receive);
const root = document.getElementById('root');
// React takes down the whole page if any part of it fails, fog included, and that leaves it black.
if (root) createRoot(root).render(<PlayerScreen />);
