import { Check, ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { Button } from './Button';

export type MenuItem =
  | {
      readonly label: string;
      readonly act: () => void;
      readonly checked?: boolean;
      readonly hint?: string;
      readonly disabled?: boolean;
    }
  | { readonly heading: string }
  | 'line';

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

/** `items` is called only when the menu opens. The child is the button that opens it. */
export function Menu({ items, children }: { items: () => readonly MenuItem[]; children: ReactElement }): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onClick={(event) => event.stopPropagation()}
          onCloseAutoFocus={(event) => {
            // The chosen item may have opened a dialog or a field, which keeps the focus.
            if (document.activeElement !== document.body) event.preventDefault();
          }}
        >
          <Items items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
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
