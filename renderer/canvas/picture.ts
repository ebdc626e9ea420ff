import { APP_ORIGIN, PICTURES_ROUTE } from '@shared/ipc/channels';

/** Only the latest is kept, since one can take 268 MB. */
let latest: { file: string; loading: Promise<HTMLImageElement> } | null = null;

export function loadPicture(file: string): Promise<HTMLImageElement> {
  if (latest?.file === file) return latest.loading;
  const loading = new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    image.crossOrigin = 'anonymous';
    image.onload = () => resolve(image);
    image.onerror = () => {
      latest = null;
      reject(
        new Error(`The map’s picture is missing or damaged: images/${file}. Add the picture again to restore it.`),
      );
    };
    image.src = APP_ORIGIN + PICTURES_ROUTE + file;
  });
  latest = { file, loading };
  return loading;
}
