import { Command } from 'cmdk';
import { type LucideIcon, Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type CSSProperties, type ReactNode, useState } from 'react';
import type { Point } from '../point.ts';
import { popupSlot } from './popups.ts';

export interface PickerItem {
  readonly key: string;
  readonly title: string;
  readonly icon?: LucideIcon;
  /** A word or two at the right, such as its keys. */
  readonly hint?: string;
  /** Shown under the list while the item is highlighted. */
  readonly detail?: string;
  readonly disabled?: boolean;
  run(): unknown;
}

interface Choices {
  readonly label: string;
  /** Left out, it opens near the top of the window. */
  readonly at?: Point;
  /** The best match first. */
  find(query: string): readonly PickerItem[];
}

/** Room for every command or kind of node, but not for each node of a huge brain. */
const MOST_SHOWN = 200;
const slot = popupSlot<Choices>();

export const showPicker = slot.show;

function Item({ item }: { readonly item: PickerItem }): ReactNode {
  const { key, title, icon: Icon, hint, disabled, run } = item;
  const pick = (): void => {
    slot.close();
    run();
  };
  return (
    <Command.Item className="menu-item" value={key} disabled={disabled} onSelect={pick}>
      {Icon && <Icon />}
      <span className="ellipsis">{title}</span>
      {hint && <kbd aria-hidden>{hint}</kbd>}
    </Command.Item>
  );
}

function List({ label, find }: Choices): ReactNode {
  const [query, setQuery] = useState('');
  const [highlighted, highlight] = useState('');
  const items = find(query.trim()).slice(0, MOST_SHOWN);
  const detail = items.find(({ key }) => key === highlighted)?.detail;
  return (
    <Command label={label} shouldFilter={false} vimBindings={false} loop value={highlighted} onValueChange={highlight}>
      <div className="picker-search">
        <Search />
        <Command.Input placeholder={label} value={query} onValueChange={setQuery} />
      </div>
      <Command.List label="Matches">
        {items.map((item) => (
          <Item key={item.key} item={item} />
        ))}
      </Command.List>
      {items.length === 0 && <p className="picker-detail">Nothing matches.</p>}
      {detail && <p className="picker-detail">{detail}</p>}
    </Command>
  );
}

/** Shows the searchable list that `showPicker` asks for. */
export function Picker(): ReactNode {
  const choices = slot.useContent();
  if (!choices) return null;
  const { at, label } = choices;
  return (
    <Dialog.Root open onOpenChange={slot.close}>
      <Dialog.Overlay className="backdrop clear" />
      <Dialog.Content
        className="popup picker"
        aria-describedby={undefined}
        data-at-point={at !== undefined}
        style={at && ({ '--x': `${at.x}px`, '--y': `${at.y}px` } as CSSProperties)}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        <Dialog.Title hidden>{label}</Dialog.Title>
        <List {...choices} />
      </Dialog.Content>
    </Dialog.Root>
  );
}
