import { DropdownMenu } from 'radix-ui';
import type { FocusEvent, ReactNode } from 'react';
import type { Point } from '../point.ts';
import { type MenuEntry, type MenuGroups, MenuItems } from './menu-items.tsx';
import { popupSlot } from './popups.ts';

interface MenuAtPoint {
  readonly label: string;
  readonly at: Point;
  readonly groups: MenuGroups;
  /** For a question: Enter gives the first answer. */
  readonly picksFirst?: boolean;
}

const slot = popupSlot<MenuAtPoint>();

export const showMenu = slot.show;

function pick({ run }: MenuEntry): void {
  slot.close();
  run();
}

function passToFirst({ target, currentTarget, relatedTarget }: FocusEvent<HTMLElement>): void {
  if (target === currentTarget && !currentTarget.contains(relatedTarget))
    currentTarget.querySelector<HTMLElement>('.menu-item')?.focus();
}

/** Shows the menu that `showMenu` asks for. */
export function PointMenu(): ReactNode {
  const menu = slot.useContent();
  if (!menu) return null;
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={slot.close}>
      <DropdownMenu.Trigger asChild aria-hidden>
        <span style={{ position: 'fixed', left: menu.at.x, top: menu.at.y }} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        className="popup menu"
        aria-label={menu.label}
        aria-labelledby={undefined}
        side="right"
        align="start"
        sideOffset={2}
        collisionPadding={8}
        onFocus={menu.picksFirst ? passToFirst : undefined}
        onContextMenu={(event) => event.preventDefault()}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        <MenuItems parts={DropdownMenu} groups={menu.groups} onPick={pick} />
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
