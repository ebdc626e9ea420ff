import { type ReactElement, useEffect, useRef, useState } from 'react';
import { classes } from '../../ui/classes';
import type { Pdf } from './preview';

interface Props {
  readonly pdf: Pdf;
  readonly shape: number;
  /** One page across, large enough to read. */
  readonly large: boolean;
}

/** Drawn only while it is in view, so that a long booklet costs no more than a short one. */
function Page({ pdf, shape, large, number }: Props & { number: number }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [inView, setInView] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  useEffect(() => {
    const holder = frame.current;
    if (!inView || !holder) return undefined;
    const canvas = document.createElement('canvas');
    let current = true;
    const draw = async (): Promise<void> => {
      const page = await pdf.getPage(number);
      const dots = holder.clientWidth * Math.max(2, devicePixelRatio);
      const viewport = page.getViewport({ scale: dots / page.getViewport({ scale: 1 }).width });
      Object.assign(canvas, { width: viewport.width, height: viewport.height });
      if (current) await page.render({ canvas, viewport }).promise;
      if (current) holder.replaceChildren(canvas);
    };
    draw().catch((error: unknown) => {
      // Dropping a preview cuts short whatever was being drawn from it.
      if (current) console.error(error);
    });
    return () => {
      current = false;
      canvas.remove();
    };
  }, [pdf, number, inView, large]);
  return (
    <div ref={frame} className="preview-page" role="img" aria-label={`Page ${number}`} style={{ aspectRatio: shape }} />
  );
}

export function Pages(props: Props): ReactElement {
  return (
    <div
      className={classes('scroll preview-pages', (props.large || props.shape > 1) && 'large')}
      role="group"
      aria-label="Pages"
      tabIndex={0}
    >
      {Array.from({ length: props.pdf.numPages }, (_, index) => (
        <Page key={index} {...props} number={index + 1} />
      ))}
    </div>
  );
}
