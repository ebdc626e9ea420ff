import { Magnet } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { type Template, TEMPLATE_SHAPES } from '@shared/engine/map/templates';
import { useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { useSelected } from '../../state/selection';
import { Button, IconButton } from '../../ui/Button';
import { OneOf } from '../../ui/Menu';
import { Amount } from './Amount';
import { SQUARES_TO_ALIGN } from './strokes';
import {
  type DrawingTool,
  FOG_SHAPES,
  PENS,
  takeTool,
  type Toolbox,
  type ToolContext,
  TOOLS,
  useToolbox,
} from './tool';

const PEN_HINTS: Partial<Record<DrawingTool, string>> = {
  Room: 'Drag over its squares.',
  'Round room': 'Drag over its squares.',
  Corridor: 'Drag over its squares.',
  Wall: 'Click a square’s side, or drag a line.',
  Door: 'Click a square’s side, or drag across the doorway.',
  'Secret door': 'Click a square’s side, or drag across the doorway.',
  Stairs: 'Drag the way they lead.',
  Light: 'Click, or drag out its reach.',
  Erase: 'Click a wall or mark, or drag over everything.',
};

function Options<Value extends string>({
  values,
  chosen,
  choose,
}: {
  values: readonly Value[];
  chosen: string;
  choose: (value: Value) => void;
}): ReactElement[] {
  return values.map((value) => (
    <Button key={value} compact aria-pressed={value === chosen} onClick={() => choose(value)}>
      {capitalised(value)}
    </Button>
  ));
}

/** One roll of the damage, and a save for each creature that the template has selected. */
function GroupSave(): ReactElement | null {
  const { combat } = useRules();
  const creatures = useSelected();
  const [amount, setAmount] = useState('');
  const [chosen, setChosen] = useState('');
  const all = creatures.flatMap((creature) => combat.checksOf(creature)).filter(({ id }) => id !== 'morale');
  const checks = [...new Map(all.map((check) => [check.id, check])).values()];
  const check = checks.find(({ id }) => id === chosen) ?? checks[0];
  if (creatures.length === 0) return null;
  const roll = (half: boolean): void =>
    sendRoll({ type: 'creature/save-or-harm', ids: creatures.map(({ id }) => id), amount, half, check: check?.id });
  return (
    <div className="map-bar">
      <input
        className="input"
        aria-label="Damage to all inside"
        placeholder="Damage dice"
        value={amount}
        onChange={({ target }) => setAmount(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && roll(true)}
      />
      {checks.length > 1 && check && (
        <OneOf compact options={checks.map(({ id, label }) => [id, label])} value={check.id} onValue={setChosen} />
      )}
      <Button compact disabled={amount === ''} onClick={() => roll(true)}>
        Save for half
      </Button>
      <Button compact disabled={amount === ''} onClick={() => roll(false)}>
        Save for no damage
      </Button>
    </div>
  );
}

function TemplateOptions({ template }: Toolbox): ReactElement {
  const { shape, feet, widthFeet } = template;
  const change = (changes: Partial<Template>): void =>
    useToolbox.setState({ template: { ...template, ...changes }, laid: null });
  return (
    <>
      <Options
        values={TEMPLATE_SHAPES}
        chosen={shape}
        choose={(chosen) => change({ shape: chosen, widthFeet: undefined })}
      />
      <label className="map-hint">
        <Amount label="Size in feet" value={feet} onCommit={(typed) => change({ feet: typed })} />
        {{ circle: 'ft radius', square: 'ft a side', cone: 'ft long', line: 'ft long' }[shape]}
      </label>
      {(shape === 'cone' || shape === 'line') && (
        <label className="map-hint">
          <Amount
            label="Width in feet"
            value={widthFeet ?? (shape === 'cone' ? feet : 5)}
            onCommit={(typed) => change({ widthFeet: typed })}
          />
          wide
        </label>
      )}
    </>
  );
}

function hintFor({ map, toolbox: { tool, pen } }: ToolContext): string | undefined {
  if (tool === 'Place party') return 'Click where the party stands, or use the arrows and Enter.';
  if (tool === 'Draw') return PEN_HINTS[pen] ?? 'Click its square.';
  if (tool !== 'Align') return undefined;
  return map.grid.kind.startsWith('hex')
    ? `Drag from the middle of one hex to the middle of the one ${SQUARES_TO_ALIGN} along.`
    : `Drag a box over ${SQUARES_TO_ALIGN} × ${SQUARES_TO_ALIGN} squares of the picture.`;
}

export function Toolbar({ toolContext, corner }: { toolContext: ToolContext; corner: ReactNode }): ReactElement {
  const { toolbox } = toolContext;
  const { tool, snap, hiding, fogShape, pen, laid } = toolbox;
  const hint = hintFor(toolContext);
  return (
    <div className="map-tools" role="group" aria-label="Map tools">
      <div className="map-bar">
        {TOOLS.map((name) => (
          <Button key={name} aria-pressed={tool === name} onClick={() => takeTool(name)}>
            {name}
          </Button>
        ))}
        <IconButton
          icon={Magnet}
          compact={false}
          label="Snap to the grid"
          aria-pressed={snap}
          onClick={() => useToolbox.setState({ snap: !snap })}
        />
        <span className="grow" />
        {corner}
      </div>
      <div className="map-bar">
        {tool === 'Reveal' && (
          <>
            <Options
              values={FOG_SHAPES}
              chosen={fogShape}
              choose={(chosen) => useToolbox.setState({ fogShape: chosen })}
            />
            <Button compact aria-pressed={hiding} onClick={() => useToolbox.setState({ hiding: !hiding })}>
              Hide instead
            </Button>
          </>
        )}
        {tool === 'Template' && <TemplateOptions {...toolbox} />}
        {tool === 'Draw' && (
          <Options values={PENS} chosen={pen} choose={(chosen) => useToolbox.setState({ pen: chosen, picked: null })} />
        )}
        {hint && <p className="map-hint">{hint}</p>}
        {tool === 'Align' && (
          <Button compact onClick={() => takeTool('Move')}>
            Done
          </Button>
        )}
      </div>
      {tool === 'Template' && laid && !toolbox.forPower && <GroupSave />}
    </div>
  );
}
