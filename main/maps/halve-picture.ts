import { readFile } from 'node:fs/promises';
import { writeAtomically } from '../storage/files';
import type Vips from 'wasm-vips';

/** The build puts it beside the bundle. It starts threads, which cannot load their code from the app's archive. */
const VIPS_URL = `${import.meta.url.replace(/[^/]+$/, '').replace('/app.asar/', '/app.asar.unpacked/')}vips/vips-node.mjs`;

/**
 * Writes a picture at half its width and height, reading it a strip at a time. Each new pixel is the mean of four, so
 * that none takes colour from across the fog's edge.
 */
export async function halvePicture(source: string, target: string): Promise<void> {
  const { default: start } = (await import(/* @vite-ignore */ VIPS_URL)) as { default: typeof Vips };
  const { Image } = await start({ dynamicLibraries: [] });
  const bytes = await readFile(source);
  // A WebP cannot be read in strips, but its decoder can halve it on the way.
  const half = source.endsWith('.webp')
    ? Image.newFromBuffer(bytes, 'scale=0.5')
    : Image.newFromBuffer(bytes, 'access=sequential').shrink(2, 2, { ceil: true });
  await writeAtomically(target, half.writeToBuffer(target.endsWith('.jpg') ? '.jpg[Q=92]' : '.png[compression=1]'));
}
