import { APP_ORIGIN, PACKS_ROUTE } from '@shared/ipc/channels';
import { readBundledWith } from '@shared/packs/bundled/files';

// The rules cannot wait for a promise, and this is the one way in which a page or a worker can read a file at once.
readBundledWith((file) => {
  const request = new XMLHttpRequest();
  request.open('GET', APP_ORIGIN + PACKS_ROUTE + file, false);
  request.send();
  if (request.status !== 200) throw new Error(`Lanthorn’s own file ${file} cannot be read`);
  return request.responseText;
});
