import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';

/** The row of tabs at the top of a place. It stands inside Radix's `Tabs.Root`. */
export function TabList({ label, tabs }: { label: string; tabs: readonly string[] }): ReactElement {
  return (
    <Tabs.List className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Tabs.Trigger key={tab} value={tab}>
          {tab}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
