import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';

/** Checked without a schema, so that none is loaded before the compile cache is on. */
function pathsIn(data: unknown): string[] {
  const paths = (data as { paths?: unknown } | null | undefined)?.paths;
  return Array.isArray(paths) ? paths.filter((path) => typeof path === 'string') : [];
}

/** The files that the desktop or the command line asks the app to open. Must be made before the app is ready. */
export class FilesToOpen {
  readonly atLaunch = process.argv
    .slice(1)
    .filter((argument) => argument !== '' && !argument.startsWith('-'))
    // Run from a checkout, the first is the app itself.
    .slice(process.defaultApp ? 1 : 0)
    .map((argument) => (argument.startsWith('file://') ? fileURLToPath(argument) : resolve(argument)));

  private readonly early = [...this.atLaunch];
  private receive = (paths: string[]): void => void this.early.push(...paths);

  constructor() {
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.receive([path]);
    });
    app.on('second-instance', (_event, _argv, _folder, data) => this.receive(pathsIn(data)));
  }

  /** A second launch is heard of even when it brings no file. */
  deliverTo(receive: (paths: string[]) => void): void {
    this.receive = receive;
    if (this.early.length > 0) receive(this.early);
  }
}
