import { Check, ChevronDown, ChevronRight } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import {
  cloneElement,
  type ComponentProps,
  type ReactElement,
  type SyntheticEvent,
  useId,
  useRef,
  useState,
} from 'react';
import { Button } from './Button';

export type MenuItem =
  | {
      readonly label: string;
      readonly act: () => void;
      readonly checked?: boolean;
      readonly hint?: string;
      readonly disabled?: boolean;
    }
  | { readonly label: string; readonly items: readonly MenuItem[] }
  | { readonly heading: string }
  | 'line';

const OPENING_KEYS = ['Enter', ' ', 'ArrowDown'];

function Items({ items }: { items: () => readonly MenuItem[] }): ReactElement[] {
  return items().map((item, index) => {
    if (item === 'line') return <DropdownMenu.Separator key={index} className="menu-line" />;
    if ('heading' in item) {
      return (
        <DropdownMenu.Label key={index} className="caption">
          {item.heading}
        </DropdownMenu.Label>
      );
    }
    if ('items' in item) {
      return (
        <DropdownMenu.Sub key={index}>
          <DropdownMenu.SubTrigger className="menu-item">
            <span className="menu-tick" />
            <span style={{ flex: 'auto' }}>{item.label}</span>
            <ChevronRight size={13} className="muted" aria-hidden />
          </DropdownMenu.SubTrigger>
          <DropdownMenu.Portal>
            <DropdownMenu.SubContent className="menu" collisionPadding={8}>
              <Items items={() => item.items} />
            </DropdownMenu.SubContent>
          </DropdownMenu.Portal>
        </DropdownMenu.Sub>
      );
    }
    const tick = item.checked === undefined ? {} : { role: 'menuitemcheckbox', 'aria-checked': item.checked };
    return (
      <DropdownMenu.Item key={index} className="menu-item" disabled={item.disabled} onSelect={item.act} {...tick}>
        <span className="menu-tick">{item.checked && <Check size={14} aria-hidden />}</span>
        <span className="clip" style={{ flex: 'auto' }}>
          {item.label}
        </span>
        {item.hint && <span className="muted small">{item.hint}</span>}
      </DropdownMenu.Item>
    );
  });
}

interface Opening {
  readonly button: HTMLElement;
  readonly byKey: boolean;
  /** Where in the window it opens, if not under the button. */
  readonly at?: { readonly x: number; readonly y: number };
}

/** A menu that is open now. A right-click's menu is drawn with this, and `button` is what was clicked. */
export function OpenMenu({
  items,
  button,
  byKey,
  at,
  close,
}: Opening & { items: () => readonly MenuItem[]; close: () => void }): ReactElement {
  const [{ left, top, width, height }] = useState(() =>
    at ? new DOMRect(at.x, at.y) : button.getBoundingClientRect(),
  );
  const wantsFirst = useRef(byKey);
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={close}>
      <DropdownMenu.Portal>
        <DropdownMenu.Trigger asChild>
          <span aria-hidden style={{ position: 'fixed', left, top, width, height, pointerEvents: 'none' }} />
        </DropdownMenu.Trigger>
      </DropdownMenu.Portal>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          aria-labelledby={button.id || undefined}
          aria-label={button.ariaLabel ?? undefined}
          onClick={(event) => event.stopPropagation()}
          onFocus={({ currentTarget }) => {
            if (!wantsFirst.current) return;
            wantsFirst.current = false;
            currentTarget.querySelector<HTMLElement>('.menu-item:not([data-disabled])')?.focus({ preventScroll: true });
          }}
          onInteractOutside={(event) => {
            // Its own button closes it, and would otherwise open it again.
            if (!at && event.target instanceof Node && button.contains(event.target)) event.preventDefault();
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            // The chosen item may have opened a dialog or a field, which keeps the focus.
            if (document.activeElement === document.body) button.focus({ preventScroll: true });
          }}
        >
          <Items items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/**
 * The child is the button that opens it. A table has dozens of menus, so nothing else of one exists, and `items` is
 * not called, until it opens.
 */
export function Menu({
  items,
  children,
}: {
  items: () => readonly MenuItem[];
  children: ReactElement<ComponentProps<'button'>>;
}): ReactElement {
  const [opening, setOpening] = useState<Opening | null>(null);
  const id = useId();
  const open = (event: SyntheticEvent<HTMLElement>, byKey: boolean): void => {
    event.preventDefault();
    setOpening(opening ? null : { button: event.currentTarget, byKey });
  };
  return (
    <>
      {cloneElement(children, {
        id,
        'aria-haspopup': 'menu',
        'aria-expanded': opening !== null,
        onPointerDown: (event) =>
          event.button === 0 && !event.ctrlKey && !event.currentTarget.disabled && open(event, false),
        onKeyDown: (event) => OPENING_KEYS.includes(event.key) && open(event, true),
      })}
      {opening && <OpenMenu items={items} {...opening} close={() => setOpening(null)} />}
    </>
  );
}

/** A button that shows the current choice and opens the others. */
export function Choice({
  text,
  items,
  compact,
}: {
  text: string;
  items: () => readonly MenuItem[];
  compact?: boolean;
}): ReactElement {
  return (
    <Menu items={items}>
      <Button compact={compact} style={{ maxWidth: '100%' }}>
        <span className="clip">{text}</span>
        <ChevronDown size={13} className="muted" aria-hidden />
      </Button>
    </Menu>
  );
}

interface OneOfProps<Value> {
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly value: Value;
  readonly onValue: (value: Value) => unknown;
  readonly compact?: boolean;
}

/** A `Choice` of one value from a list. */
export function OneOf<Value>({ options, value, onValue, compact }: OneOfProps<Value>): ReactElement {
  return (
    <Choice
      compact={compact}
      text={options.find(([each]) => each === value)?.[1] ?? ''}
      items={() => options.map(([each, label]) => ({ label, checked: each === value, act: () => onValue(each) }))}
    />
  );
}
