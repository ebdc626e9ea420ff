import type { Character } from '@shared/campaign/creature';
import type { ReactElement } from 'react';

export function GearSheet({ character }: { character: Character }): ReactElement {
  return <p>{character.gear.length}</p>;
}
