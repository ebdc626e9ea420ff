let done: Promise<unknown> = Promise.resolve();

/** Holds the printing back until a picture has been made. They are made one at a time, to spare memory. */
export function makePicture(make: () => Promise<void>): void {
  done = done.then(make);
}

export function picturesDone(): Promise<unknown> {
  return done;
}
