import { Plus } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { name } from '@shared/model/fields';
import { IconButton } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { parseField, TypedInput, WordListInput } from '../../ui/form-inputs';
import { useKnownWords } from './known-words';

type ListProps = ComponentProps<typeof WordListInput>;

/** A list of kinds of harm. An alias, such as "lightning", is kept as the tag that it stands for. */
export function Tags({ onValue, ...rest }: ListProps): ReactElement {
  const { tags } = useKnownWords().vocabulary;
  return <WordListInput {...rest} onValue={(words) => onValue(words?.map((word) => tags.get(word) ?? word))} />;
}

export function ConditionList({ onValue, ...rest }: ListProps): ReactElement {
  const { conditions, vocabulary } = useKnownWords();
  return (
    <WordListInput
      {...rest}
      known={conditions.map(({ id }) => id).sort()}
      onValue={(words) => onValue(words?.map((word) => vocabulary.conditions.get(word) ?? word))}
    />
  );
}

/** Aliases keep their capitals, and may hold commas. */
export function OtherNames({ value = [], schema, onValue }: Omit<ListProps, 'label'>): ReactElement {
  return (
    <TypedInput
      label="Other names, with ; between"
      span={3}
      value={value.join('; ')}
      onText={(text) => onValue(parseField(schema, text ? text.split(/\s*;\s*/).filter(Boolean) : undefined))}
    />
  );
}

interface WordProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly onValue: (word: string) => void;
}

/** One of some known words, or any other. */
export function OneWord({ label, value, onValue, known }: WordProps & { known: readonly string[] }): ReactElement {
  return (
    <TypedInput
      {...{ label, value }}
      span={2}
      onText={(text) => onValue(parseField(name, text.toLowerCase() || undefined))}
    >
      <Menu items={() => known.map((word) => ({ label: word, checked: word === value, act: () => onValue(word) }))}>
        <IconButton icon={Plus} look="quiet" label="Choose from the game’s" />
      </Menu>
    </TypedInput>
  );
}

export function ConditionName({ onValue, ...rest }: WordProps): ReactElement {
  const { conditions, vocabulary } = useKnownWords();
  const known = conditions.map(({ id }) => id).sort();
  return <OneWord {...rest} known={known} onValue={(word) => onValue(vocabulary.conditions.get(word) ?? word)} />;
}
