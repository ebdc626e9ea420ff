// The build writes each game into a file of its own, which is read the first time that something needs it. So a launch
// reads only the open campaign's game, and no rule has to wait for a promise.

let read: ((file: string) => string) | undefined;
const parsed = new Map<string, unknown>();

/** Each process says how it reads the files, before it uses any rule. */
export function readBundledWith(reader: (file: string) => string): void {
  read = reader;
}

export function bundledFile(name: string): unknown {
  if (!read) throw new Error('Nothing has said how to read the bundled packs');
  if (!parsed.has(name)) parsed.set(name, JSON.parse(read(`${name}.json`)));
  return parsed.get(name);
}
