import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { filesIn } from './stored';

/** How each service names the copy that it makes of a file changed in two places. */
export const SERVICES = {
  OneDrive: (name, ext, number) => `${name}-DESKTOP-7QK2${number > 1 ? `-${number}` : ''}${ext}`,
  iCloud: (name, ext, number) => `${name} ${number + 1}${ext}`,
  Dropbox: (name, ext, number) =>
    `${name} (Laptop's conflicted copy 2031-05-17${number > 1 ? ` (${number})` : ''})${ext}`,
  Syncthing: (name, ext, number) => `${name}.sync-conflict-20310517-${190000 + number}-K3JQ2ZP${ext}`,
};

/** A sync service between folders. It moves one file at a time, whichever it is told to. */
export class SyncService {
  private readonly cloud = new Map<string, string>();
  /** For each folder, each file as it was when that folder and the cloud last agreed on it. */
  private readonly agreed = new Map<string, Map<string, string | undefined>>();
  private copies = 0;

  constructor(private readonly nameCopy: (typeof SERVICES)['iCloud']) {}

  /** The files on which a folder and the cloud differ. */
  pending(folder: string) {
    const local = filesIn(folder);
    const agreed = this.agreed.get(folder) ?? new Map();
    this.agreed.set(folder, agreed);
    const names = [...new Set([...Object.keys(local), ...this.cloud.keys(), ...agreed.keys()])].sort();
    return names.filter((name) => local[name] !== this.cloud.get(name) || local[name] !== agreed.get(name));
  }

  move(folder: string, file: string, localWins: boolean) {
    const path = join(folder, file);
    const local = existsSync(path) ? readFileSync(path, 'latin1') : undefined;
    const [remote, agreed] = [this.cloud.get(file), this.agreed.get(folder)];
    const [isLocalNew, isRemoteNew] = [local, remote].map((text) => text !== agreed.get(file));
    let winner = isLocalNew ? local : remote;
    if (isLocalNew && isRemoteNew && local !== remote) {
      winner = localWins ? (local ?? remote) : (remote ?? local);
      const loser = winner === local ? remote : local;
      const { dir, name, ext } = parse(file);
      if (loser !== undefined) put(join(folder, dir, this.nameCopy(name, ext, ++this.copies)), loser);
    }
    if (winner !== local) put(path, winner);
    if (winner === undefined) this.cloud.delete(file);
    else this.cloud.set(file, winner);
    agreed.set(file, winner);
  }

  finish(...folders: string[]) {
    while (folders.some((folder) => this.pending(folder).length > 0))
      for (const folder of folders) for (const file of this.pending(folder)) this.move(folder, file, false);
  }
}

function put(path: string, text: string | undefined) {
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  if (text !== undefined) writeFileSync(path, text, 'latin1');
  else if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
}
