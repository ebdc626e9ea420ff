import { endingOf, isPicture, VTT_ENDINGS } from './file-names';
import type { MapFile } from './formats';

// The readers and the text decoder are loaded by the first file that needs them, not when the app starts.

export async function isMapFile(path: string): Promise<boolean> {
  if (isPicture(path) || VTT_ENDINGS.includes(endingOf(path))) return true;
  return (await (await import('./formats')).recognise(path)) !== null;
}

/** Null when the file is not a map in any format that has walls. */
export async function readMapFile(path: string): Promise<MapFile | null> {
  return (await import('./formats')).readAnyFormat(path);
}
