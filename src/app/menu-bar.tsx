import { Menubar } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { type Command, menus } from './commands.ts';
import { describeKeys } from './shortcuts.ts';

function MenuItem({ command }: { readonly command: Command }): ReactNode {
  const [keys] = command.keys ?? [];
  return (
    <Menubar.Item className="menu-item" disabled={command.isEnabled?.() === false} onSelect={() => command.run()}>
      {command.label}
      {keys && <kbd aria-hidden>{describeKeys(keys)}</kbd>}
    </Menubar.Item>
  );
}

export function MenuBar(): ReactNode {
  // After a choice by pointer, focus left on the menu's title would take Space away from the preview.
  const byPointer = useRef(false);
  const leaveMenu = (event: Event): void => {
    if (byPointer.current) event.preventDefault();
    byPointer.current = false;
  };
  return (
    <Menubar.Root className="menu-bar">
      {menus.map(({ title, commands }) => (
        <Menubar.Menu key={title}>
          <Menubar.Trigger className="button">{title}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content
              className="popup menu"
              sideOffset={4}
              onPointerUp={() => {
                byPointer.current = true;
              }}
              onCloseAutoFocus={leaveMenu}
            >
              {commands.map((command) => (
                <MenuItem key={command.label} command={command} />
              ))}
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
