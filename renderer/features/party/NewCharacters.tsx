import { Dices, FileDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import type { Command } from '@shared/commands';
import { campaignNow, useRules } from '../../state/campaign-store';
import { showParty } from '../../state/party-view';
import { send } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Choice, type MenuItem } from '../../ui/Menu';
import { CreateDialog } from './CreateDialog';
import { NpcDialog } from './NpcDialog';
import { exportCharacters } from './actions';
import { describeClass, describeTerms } from './describe';

function add(command: Command): void {
  showParty('Roster');
  send(command);
}

/** Every way to make somebody, other than typing a line. */
export function NewCharacters(): ReactElement {
  const rules = useRules();
  const { ready, hirelings } = rules.party;
  const readyItems = (): MenuItem[] => {
    const taken = Object.values(campaignNow().characters).map(({ name }) => name);
    const free = ready.map(({ name }) => name).filter((name) => !taken.includes(name));
    return [
      ...ready.map((character) => ({
        label: character.name,
        hint: describeClass(rules, { ...character, level: 1 }),
        checked: taken.includes(character.name),
        act: () => add({ type: 'party/add-ready', names: [character.name] }),
      })),
      'line',
      { label: 'All of them', disabled: free.length === 0, act: () => add({ type: 'party/add-ready', names: free }) },
    ];
  };
  const hireItems = (): MenuItem[] =>
    hirelings.map((terms) => ({
      label: capitalised(terms.role),
      hint: describeTerms(rules, terms) + (terms.filledIn ? ' (filled in)' : ''),
      act: () => add({ type: 'party/hire', role: terms.role }),
    }));
  return (
    <>
      <Button onClick={() => add({ type: 'party/create' })}>
        <Dices size={15} aria-hidden /> Roll a character
      </Button>
      <Button onClick={() => showOverlay(CreateDialog, {})}>Step by step…</Button>
      <Choice text="Ready-made" items={readyItems} />
      <Choice text="Hire" items={hireItems} />
      <Button onClick={() => showOverlay(NpcDialog, {})}>Villain or ally…</Button>
      <Button title="A sheet for every character" onClick={() => void exportCharacters()}>
        <FileDown size={15} aria-hidden /> All sheets
      </Button>
    </>
  );
}
