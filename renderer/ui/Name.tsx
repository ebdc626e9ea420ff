import type { ReactElement } from 'react';

/**
 * A creature's name, for a flex row. Where it must be cut short it keeps its number, which tells it from its fellows.
 */
export function Name({ of: name }: { of: string }): ReactElement {
  const cut = name.search(/ \d+$/);
  return (
    <>
      <span className="clip">{cut > 0 ? name.slice(0, cut) : name}</span>
      {cut > 0 && <span className="name-number">{name.slice(cut)}</span>}
    </>
  );
}
