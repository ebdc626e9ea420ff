import type { ComponentProps, ReactElement } from 'react';
import { findSpell } from '@shared/engine/effects/spells';
import { useRules } from '../../state/campaign-store';
import { WordListInput } from '../../ui/form-inputs';

/** A monster's spells, which are typed and shown by name, and kept by id. Words that name no spell are kept too. */
export function SpellList({ value = [], onValue, ...rest }: ComponentProps<typeof WordListInput>): ReactElement {
  const rules = useRules();
  const shown = (id: string): string => findSpell(rules, id)?.name.toLowerCase().replace(',', '') ?? id;
  const kept = (words: string): string =>
    value.find((id) => shown(id) === words) ?? findSpell(rules, words)?.id ?? words;
  return <WordListInput {...rest} value={value.map(shown)} onValue={(spells) => onValue(spells?.map(kept))} />;
}
