import { Fragment, type ReactElement } from 'react';
import { PLACES } from '@shared/ipc/contract';
import { Dialog } from '../ui/Dialog';

const KEYS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Anywhere: {
    'Ctrl+K': 'Find or roll anything; "6 orcs" starts a fight, or joins the one that is on',
    [`Ctrl+1 to ${PLACES.length}`]: PLACES.join(', '),
    'F6, Shift+F6': 'Go to the next panel, or the one before',
    'Ctrl+Z, Ctrl+Y': 'Undo, redo',
    'Ctrl+I, Ctrl+V': 'Import monsters or a pack from a file, or as copied text',
    'Ctrl+P': 'Export the encounter as PDF',
    S: 'Show the whole DM screen, or go back',
    T: 'Pass a turn',
    W: 'Fight the wandering monsters that have just been rolled',
  },
  'At the table': {
    Space: 'Do the next thing in the fight, as its button says',
    'A, P': 'Attack with all the monsters, or all the party',
    M: 'Show a side’s moves on the map, then accept them; Escape drops them',
    C: 'Cast a spell, or use a power or item, with the selected creature',
    D: 'Type the next die that a player owes',
    O: 'The odds of the fight from here',
    R: 'Type real dice for the next roll of any kind',
    F: 'Fill the window with the map, or bring the panes back',
    '[, ], N': 'Fold or open the fight, the log, the room’s notes',
    '↑ ↓': 'Select a creature; with Shift, several',
    'Ctrl+click': 'Select several; Shift+click, a run',
    'Right-click': 'Make it the selected creatures’ target',
  },
  'Typed at the selected creatures': {
    '5, 2d6, 8 fire': 'Damage; naming its kind lets immunities count',
    '6d6 half, 2d6 save': 'Damage that each may save against, for half or none',
    '+5, =12': 'Heal; set hit points',
    '/': 'Begin any of the words below',
    'asleep 4, -asleep': 'Give a condition for 4 rounds; end it',
    'attack 17 6': 'Attack with a real d20 and damage die',
    'save +2, dex 9 adv': 'A save or test, with a bonus, a real die or advantage',
    'hit 7, fall 20': 'A blow that armour may soak; a fall in feet',
    'will hide': 'Declare something other than an attack',
    'flee, surrender, return': 'Leave the fight, or come back',
  },
  'On the DM screen': {
    '1 to 9': 'Turn to that leaf',
    'Arrows, Shift+arrows': 'Move or resize the panel whose grip has the focus',
  },
  'In solo play': {
    '1 to 9, 0': 'Make that choice',
    R: 'Type real dice for it first',
    J: 'Write in the magic journal',
  },
  'On a map': {
    'Drag, wheel': 'Pan, zoom; right-drag pans with any tool',
    'Shift+drag': 'Select the tokens in a box',
    'Alt+drag': 'Drag off the grid, or onto it when snapping is off',
    'Right-click, Shift+F10': 'A token’s menu',
    'Double-click': 'Point at that spot on the players’ window',
    'Arrows, Enter': 'Move the focused token or pan; use the tool at the middle',
    Esc: 'Back to Move',
  },
};

export function KeysDialog(): ReactElement {
  return (
    <Dialog title="Keys" wide>
      <div className="keys" tabIndex={0}>
        {Object.entries(KEYS).map(([heading, keys]) => (
          <section key={heading}>
            <h3 className="caption">{heading}</h3>
            <dl>
              {Object.entries(keys).map(([key, effect]) => (
                <Fragment key={key}>
                  <dt>{key}</dt>
                  <dd>{effect}</dd>
                </Fragment>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
