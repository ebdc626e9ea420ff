import type { ReactElement } from 'react';
import { coverOf } from '@shared/packs/bundled';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { useRules } from '../../state/campaign-store';
import { SelectInput } from '../../ui/form-inputs';

interface Props {
  readonly value: string | undefined;
  readonly onValue: (monsterId: string | undefined) => void;
}

/** Picks the monster that a power summons or turns its target into, in place of the one that it names. */
export function UseKind({ value, onValue }: Props): ReactElement {
  const { house, packId } = useRules();
  const own = house.content.monsters.map(({ id, name }) => [id, name] as const);
  const kinds = [...new Map([...Object.entries(coverOf(packId as RulesetId).monsters), ...own])];
  return (
    <SelectInput
      label="Another creature"
      value={value}
      onValue={onValue}
      options={[[undefined, 'As written'], ...kinds.sort(([, a], [, b]) => a.localeCompare(b))]}
    />
  );
}
