import { Menubar } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { MenuItems } from '../../ui/popups/menu-items.tsx';
import { keepTakenFocus } from '../../ui/popups/popups.ts';
import { entryOf } from './command.ts';
import { type Menu, menus } from './menus.ts';

/** It renders as its menu opens, so each command shows as it stands then. */
function Items({ groups }: Pick<Menu, 'groups'>): ReactNode {
  const entries = groups.map((group) => group.map((command) => entryOf(command)));
  // The menu must have let go of the focus before a command moves it.
  return <MenuItems parts={Menubar} groups={entries} onPick={({ run }) => setTimeout(run)} />;
}

export function MenuBar(): ReactNode {
  // After a choice by pointer, focus left on the menu's title would take Space away from the preview.
  const byPointer = useRef(false);
  const leaveMenu = (event: Event): void => {
    if (byPointer.current) event.preventDefault();
    keepTakenFocus(event);
    byPointer.current = false;
  };
  return (
    <Menubar.Root className="menu-bar">
      {menus.map(({ title, groups }) => (
        <Menubar.Menu key={title}>
          <Menubar.Trigger className="button">{title}</Menubar.Trigger>

          <Menubar.Content
            className="popup menu"
            sideOffset={4}
            onPointerUp={() => {
              byPointer.current = true;
            }}
            onCloseAutoFocus={leaveMenu}
          >
            <Items groups={groups} />
          </Menubar.Content>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
