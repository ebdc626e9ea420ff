import { type ReactElement, useRef } from 'react';
import { everyIcon, iconFor } from '@shared/packs/icons';
import { Button } from '../../../ui/Button';
import { SelectInput } from '../../../ui/form-inputs';
import type { PartProps } from '../../../ui/form-parts';
import type { MonsterDraft } from './draft';
import { takePicture } from './thumbnail';

export function PictureForm({ value: draft, change }: PartProps<MonsterDraft>): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const icons = [...everyIcon()].sort().map((icon) => [icon, icon.replaceAll('-', ' ')] as const);
  return (
    <>
      <SelectInput<string>
        label="Icon"
        options={[[undefined, 'By its name'], ...icons]}
        value={draft.icon && iconFor(draft)}
        onValue={(icon) => change({ icon })}
      />
      <input
        ref={chooser}
        type="file"
        hidden
        accept="image/png,image/jpeg,image/webp,image/gif,image/avif,image/bmp"
        onChange={({ target }) => {
          takePicture(target.files?.[0], change);
          target.value = '';
        }}
      />
      <Button
        className="beside"
        title="A picture can also be dropped or pasted here"
        onClick={() => (draft.picture ? change({ picture: undefined }) : chooser.current?.click())}
      >
        {draft.picture ? 'Remove picture' : 'Picture…'}
      </Button>
    </>
  );
}
