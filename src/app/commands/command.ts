import { useLevel } from '../../state/level.ts';
import type { Point } from '../../ui/point.ts';
import type { MenuEntry } from '../../ui/popups/menu-items.tsx';
import { describeKeys } from './key-names.ts';

export interface Command {
  readonly label: string;
  /** More words to find it by. */
  readonly synonyms?: readonly string[];
  /** Such as "Mod+Shift+Z", where Mod is Ctrl, or Cmd on a Mac. Menus show the first. */
  readonly keys?: readonly string[];
  /** Its keys work from inside a text field too. */
  readonly worksWhileTyping?: boolean;
  /** Its keys work over a sheet or a menu too. */
  readonly worksOverPopups?: boolean;
  /** It runs again and again while its keys are held. */
  readonly repeats?: boolean;
  /** Its keys make the browser send an event, which is handled instead. */
  readonly isLeftToBrowser?: boolean;
  /** Its keys are its own only while the level has the keys, and then they come before another command's. */
  readonly hasKeysOnlyInLevel?: boolean;
  /** What it does instead while the level has the keys. */
  readonly inLevel?: Partial<Pick<Command, 'label' | 'isEnabled' | 'run'>>;
  /** Why its keys do nothing just now, though its menu item works. */
  keyRefusal?(): string | undefined;
  isEnabled?(): boolean;
  isChecked?(): boolean;
  /** `at` is where on the screen its context menu was opened. */
  run(at?: Point): unknown;
}

/** The command as it acts on whichever pane has the keys. */
export function routed(command: Command): Command {
  return useLevel.getState().hasKeys && command.inLevel
    ? { ...command, isEnabled: undefined, ...command.inLevel }
    : command;
}

/** The command as it stands now, for a menu or a list. */
export function entryOf(listed: Command, at?: Point): MenuEntry {
  const command = routed(listed);
  const [keys] = command.keys ?? [];
  return {
    label: command.label,
    hint: keys && describeKeys(keys),
    disabled: command.isEnabled?.() === false,
    checked: command.isChecked?.(),
    run: () => command.run(at),
  };
}
