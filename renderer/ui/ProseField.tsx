import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from './Button';
import { DiceText } from './DiceText';
import { classes } from './classes';
import { type Commit, useDraft } from './typing';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  /** Resolves to undefined when the text was not saved, in which case it stays in the field. */
  readonly onCommit: Commit;
  readonly className?: string;
}

/** Paragraphs that show their dice as buttons, and become a text area when clicked. */
export function ProseField({ label, placeholder, value, onCommit, className }: Props): ReactElement {
  const [editing, setEditing] = useState(false);
  const draft = useDraft(value, onCommit, 'prose');
  const edit = (): void => setEditing(true);
  return (
    <div className={classes('prose-field', className)} onClick={edit}>
      {editing || draft.text === '' || draft.field['data-resumed'] ? (
        <textarea
          aria-label={label}
          placeholder={placeholder}
          autoFocus={editing}
          maxLength={100_000}
          {...draft.field}
          onFocus={({ target }) => {
            target.setSelectionRange(target.value.length, target.value.length);
            edit();
          }}
          onBlur={() => {
            draft.field.onBlur();
            setEditing(false);
          }}
        />
      ) : (
        <>
          <p className="prose">
            <DiceText text={draft.text} />
          </p>
          <IconButton icon={Pencil} look="quiet" label={`Edit ${label.toLowerCase()}`} onClick={edit} />
        </>
      )}
    </div>
  );
}
