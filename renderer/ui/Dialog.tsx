import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { closeOverlay } from '../state/view';
import { IconButton } from './Button';
import { classes } from './classes';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  /** With no heading or padding of its own. */
  readonly bare?: boolean;
  /** In place of closing, on Escape, a click outside or the cross. */
  readonly onDismiss?: () => void;
  readonly children: ReactNode;
}

export function Dialog({ title, wide, bare, onDismiss = closeOverlay, children }: Props): ReactElement {
  return (
    <Radix.Root open onOpenChange={onDismiss}>
      <Radix.Portal>
        <Radix.Overlay className="veil" />
        <Radix.Content
          className={classes('dialog', wide && 'wide')}
          aria-describedby={undefined}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            if (event.target instanceof HTMLElement) event.target.focus();
          }}
          onInteractOutside={(event) => {
            if (event.target instanceof Element && event.target.closest('.notices')) event.preventDefault();
          }}
        >
          {bare ? (
            <>
              <Radix.Title hidden>{title}</Radix.Title>
              {children}
            </>
          ) : (
            <>
              <header className="row">
                <Radix.Title className="title grow clip">{title}</Radix.Title>
                <IconButton icon={X} look="quiet" label="Close" onClick={onDismiss} />
              </header>
              <div className="dialog-body stack scroll">{children}</div>
            </>
          )}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
