import type { ReactElement } from 'react';

export function Store(): ReactElement {
  return <div />;
}
