import { Popover } from 'radix-ui';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import type { Character } from '@shared/model/campaign/creature';
import { CHARACTER_ICONS } from '@shared/model/content/feature';
import { send } from '../state/requests';
import { Icon, Portrait } from './Icon';

/** A character's portrait, which opens the others to choose from. */
export function PortraitPicker({ character, size }: { character: Character; size: number }): ReactElement {
  return (
    <Popover.Root>
      <Popover.Trigger
        className="row"
        style={{ flex: 'none' }}
        aria-label="Choose a portrait"
        title="Choose a portrait"
      >
        <Portrait creature={character} size={size} />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="menu portraits" aria-label="Portraits" align="start" collisionPadding={8}>
          {CHARACTER_ICONS.map((portrait) => (
            <Popover.Close
              key={portrait}
              aria-label={capitalised(portrait.replaceAll('-', ' '))}
              aria-pressed={portrait === character.portrait}
              onClick={() => send({ type: 'party/edit', id: character.id, changes: { portrait } })}
            >
              <Icon name={portrait} size={32} />
            </Popover.Close>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
