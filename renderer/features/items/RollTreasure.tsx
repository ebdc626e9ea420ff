import type { ReactElement } from 'react';
import { readTypes, treasureOfBand } from '@shared/engine/parsing/treasure-types';
import type { Group } from '@shared/model/campaign/encounter';
import type { Id } from '@shared/model/fields';
import type { ItemRules } from '@shared/rules/api/items';
import { run } from '../../state/requests';
import { showOverlay, useView } from '../../state/view';
import { Button, Rollable } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { HoardCard } from './HoardCard';

const LONGEST_ON_BUTTON = 40;

function HoardDialog({ id }: { id: Id }): ReactElement {
  return (
    <Dialog title="Treasure">
      <HoardCard id={id} />
      <p className="muted small">It is kept in Party, under Treasure.</p>
    </Dialog>
  );
}

export function showHoard(id: Id): void {
  showOverlay(HoardDialog, { id });
}

/** A stat card may stand in an editor or a preview, whose work a second dialog would throw away. */
function showUnlessBusy(id: Id): void {
  if (!useView.getState().overlay) showHoard(id);
}

export async function rollTreasure(types: string, name?: string, onRolled = showHoard): Promise<void> {
  const done = await run({ type: 'treasure/roll', types, name });
  if (done?.created) onRolled(done.created);
}

/** Whether a stat block's words hold a type or a chance that this game can roll, as "None" and "special" do not. */
export function namesTreasureType(text: string, rules: ItemRules): boolean {
  try {
    const { types, lines } = readTypes(text, rules);
    return types.length > 0 || lines !== undefined;
  } catch {
    // It asks for more rolls than a hoard takes.
    return false;
  }
}

/** The treasure that each kind of monster in an encounter has with it. Those with none to roll are left out. */
export function treasureTypesIn(groups: readonly Group[], rules: ItemRules): { types: string; owner: string }[] {
  return groups.flatMap(({ monster: { name, treasure = '' }, members }) =>
    /^(?:none|nil|)$/i.test(treasure) ? [] : { types: treasureOfBand(rules, treasure, members.length), owner: name },
  );
}

interface Props {
  /** Such as "O, R". When empty, the hoard is too. */
  readonly types: string;
  readonly name?: string;
  /** When left out, the hoard opens in a dialog. */
  readonly onRolled?: (id: Id) => void;
  /** The type itself is the button, as dice are in a stat block. */
  readonly inline?: boolean;
}

export function RollTreasure({ types, name, onRolled, inline }: Props): ReactElement {
  const roll = (): void => void rollTreasure(types, name, inline ? showUnlessBusy : onRolled);
  const label = types.length > LONGEST_ON_BUTTON ? '' : types.replace(/\btreasure (?:type )?/gi, '');
  return inline ? (
    <Rollable style={{ textAlign: 'left' }} aria-label={`Roll treasure ${types}`} title="Roll treasure" onClick={roll}>
      {types}
    </Rollable>
  ) : (
    <Button compact title={label ? undefined : types} onClick={roll}>
      {types.trim() ? `Roll treasure ${label}`.trim() : 'Add treasure'}
    </Button>
  );
}
