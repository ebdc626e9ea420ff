import type { PARTY_REQUESTS } from '@shared/ipc/party';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function partyHandlers(services: Services): HandlersOf<typeof PARTY_REQUESTS> {
  return { exportCharacters: () => services.workspace.folder };
}
