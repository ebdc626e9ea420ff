import { app } from 'electron';

/** Null on a computer that has none. */
export function documentsFolder(): string | null {
  try {
    return app.getPath('documents');
  } catch {
    return null;
  }
}
