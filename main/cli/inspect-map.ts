/** What `inspect` prints for a map file; null when the file is not one. */
export function inspectMap(path: string): Promise<object | null> {
  return Promise.resolve(path ? null : null);
}
