import { parse } from 'node:path';

export const PICTURE_ENDINGS = ['png', 'jpg', 'jpeg', 'webp'];
export const VTT_ENDINGS = ['dd2vtt', 'uvtt', 'df2vtt'];

export const endingOf = (path: string): string => parse(path).ext.slice(1).toLowerCase();

export function mapNameFor(path: string): string {
  return parse(path).name.replace(/_+/g, ' ').trim().slice(0, 200) || 'Map';
}

export function isPicture(path: string): boolean {
  return PICTURE_ENDINGS.includes(endingOf(path));
}
