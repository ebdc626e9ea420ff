import { Component, type ReactNode } from 'react';
import { messageOf } from '@shared/base/errors';
import { closeOverlay } from '../state/view';
import { Button } from '../ui/Button';
import { perform } from './actions';

/** Keeps a fault in one view from blanking the window. React offers this only to a class. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { fault: string | null }> {
  override state: { fault: string | null } = { fault: null };

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    const { fault } = this.state;
    if (fault === null) return this.props.children;
    const retry = (): void => {
      closeOverlay();
      this.setState({ fault: null });
    };
    return (
      <div className="empty" role="alert">
        <h2 className="title">This view could not be drawn</h2>
        <p className="prose">{fault}</p>
        <p>The campaign is unharmed. Take back the last change, or go to another place.</p>
        <div className="row">
          <Button onClick={() => perform('undo')}>Undo</Button>
          <Button look="primary" onClick={retry}>
            Try again
          </Button>
        </div>
      </div>
    );
  }
}
