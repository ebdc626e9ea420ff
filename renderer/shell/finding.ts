import type { IconName } from '../ui/Icon';

/** One line of Ctrl+K. */
export interface PaletteItem {
  readonly label: string;
  readonly hint: string;
  readonly icon?: IconName;
  readonly act: () => void;
  /** More words that it can be found by. */
  readonly words?: string;
}
