import { showError } from '../../../state/notices';

const SIDE = 192;
const MOST_BYTES = 50 * 1024 * 1024;

/** A square from the picture's middle, or from nearer the top of a tall one, where the head is. */
async function thumbnailOf(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const { width, height } = picture;
  const square = Math.min(width, height);
  const canvas = document.createElement('canvas');
  const side = (canvas.width = canvas.height = Math.min(SIDE, square));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no canvas');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, (width - square) / 2, (height - square) / 4, square, square, 0, 0, side, side);
  picture.close();
  return canvas.toDataURL('image/webp', 0.85);
}

export function takePicture(file: File | undefined, change: (changes: { picture: string }) => void): void {
  if (!file) return;
  if (file.size > MOST_BYTES) {
    showError(`${file.name} is over 50 MB. Use a smaller picture.`);
    return;
  }
  thumbnailOf(file).then(
    (picture) => change({ picture }),
    () => showError(`${file.name} is not a picture that can be read. Use PNG, JPEG, WebP or GIF.`),
  );
}
