import type { ReactElement } from 'react';

export function AdventureView(): ReactElement {
  return <main className="place" />;
}
