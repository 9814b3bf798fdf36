import { Menubar } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { keepTakenFocus } from '../ui/taken-focus.ts';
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
    keepTakenFocus(event);
    byPointer.current = false;
  };
  return (
    <Menubar.Root className="menu-bar">
      {menus.map(({ title, groups }) => (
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
              {groups.map((commands) => (
                <Menubar.Group key={commands[0]?.label} className="menu-group">
                  {commands.map((command) => (
                    <MenuItem key={command.label} command={command} />
                  ))}
                </Menubar.Group>
              ))}
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
