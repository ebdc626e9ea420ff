import type { ReactElement } from 'react';

export function Treasure(): ReactElement {
  return <div />;
}
