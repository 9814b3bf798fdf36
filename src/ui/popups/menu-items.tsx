import { Check } from 'lucide-react';
import type { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';

export interface MenuEntry {
  readonly label: string;
  /** Its keys, as they are shown. */
  readonly hint?: string;
  readonly disabled?: boolean;
  /** Only for a switch. */
  readonly checked?: boolean;
  run(): unknown;
}

/** In groups, with a line between them. */
export type MenuGroups = readonly (readonly MenuEntry[])[];

interface MenuItemsProps {
  /** Radix has these parts once for each kind of menu. */
  readonly parts: Pick<typeof DropdownMenu, 'Group' | 'Item' | 'CheckboxItem'>;
  readonly groups: MenuGroups;
  onPick(entry: MenuEntry): void;
}

export function MenuItems({ parts: { Group, Item, CheckboxItem }, groups, onPick }: MenuItemsProps): ReactNode {
  const item = (entry: MenuEntry): ReactNode => {
    const { label, hint, disabled, checked } = entry;
    const Part = checked === undefined ? Item : CheckboxItem;
    return (
      <Part key={label} className="menu-item" disabled={disabled} checked={checked} onSelect={() => onPick(entry)}>
        {label}
        {checked && <Check />}
        {hint && <kbd aria-hidden>{hint}</kbd>}
      </Part>
    );
  };
  return groups.map((entries) => (
    <Group key={entries[0]?.label} className="menu-group">
      {entries.map(item)}
    </Group>
  ));
}
