// Where each command is shown.
import { addingItems, type Findable, goingItems } from '../../editor/node-search.ts';
import { selectPointed } from '../../editor/selecting.ts';
import { showPicker } from '../../ui/picker.tsx';
import { pointOf } from '../../ui/point.ts';
import { showMenu } from '../../ui/point-menu.tsx';
import { ranked } from '../../ui/rank.ts';
import { CLASSICS, FIRST_EXAMPLE, shelves } from '../examples.ts';
import { servedFile } from '../files/disk-file.ts';
import { openServedFile } from '../files/open-actions.ts';
import { type Command, entryOf } from './command.ts';
import { commands, exampleCommand } from './commands.ts';

/** In groups, with a line between them. */
type Groups = readonly (readonly Command[])[];

export interface Menu {
  readonly title: string;
  readonly groups: Groups;
}

const { add, wireTo, wireFrom, label, mute, solo, frame, tidy, cut, copy, paste, duplicate, dissolve, selectAll, fit } =
  commands;
const aligning = [commands.alignLeft, commands.alignRight, commands.alignTop, commands.alignBottom];
const served = servedFile();
const reopenServed: Command[] = served ? [{ label: `Open ${served.name}`, run: openServedFile }] : [];
const findCommand: Command = {
  label: 'Find a command…',
  keys: ['Mod+K', 'F3'],
  worksWhileTyping: true,
  run: showCommandPalette,
};

export const menus: readonly Menu[] = [
  {
    title: 'File',
    groups: [
      [commands.new, commands.open, commands.recent, ...reopenServed],
      [commands.save, commands.saveAs, commands.download, commands.share],
    ],
  },
  {
    title: 'Edit',
    groups: [
      [commands.undo, commands.redo],
      [cut, copy, paste, duplicate],
      [commands.delete, dissolve],
      [selectAll, commands.backOut],
    ],
  },
  { title: 'Node', groups: [[add, wireTo, wireFrom], [label, mute, solo], [frame, tidy], aligning] },
  {
    title: 'View',
    groups: [
      [fit, commands.fitSelection, commands.zoomIn, commands.zoomOut, commands.minimap],
      [commands.play, commands.restart, commands.stop],
    ],
  },
  {
    title: 'Examples',
    groups: [[commands.gallery], [FIRST_EXAMPLE, 'flock'].map(exampleCommand), CLASSICS.map(exampleCommand)],
  },
  { title: 'Help', groups: [[findCommand, commands.keys]] },
];

export const allCommands: readonly Command[] = menus.flatMap(({ groups }) => groups.flat());

const contextMenus: Record<'node' | 'wire' | 'canvas', Groups> = {
  node: [
    [wireTo, wireFrom],
    [label, mute, solo],
    [cut, copy, duplicate],
    [frame, ...aligning],
    [commands.delete, dissolve],
  ],
  wire: [[commands.delete]],
  canvas: [
    [add, paste],
    [selectAll, tidy, fit, commands.minimap],
  ],
};

/** It lists only what applies. A field that is being typed in keeps the browser's own menu. */
export function showContextMenu(event: MouseEvent): void {
  const { target } = event;
  if (event.defaultPrevented || !(target instanceof Element) || target.matches('input:focus, textarea')) return;
  const kind = selectPointed(target);
  if (!kind) return;
  event.preventDefault();
  const at = pointOf(event);
  const groups = contextMenus[kind].map((group) =>
    group.map((command) => entryOf(command, at)).filter(({ disabled }) => !disabled),
  );
  showMenu({ label: `Commands for the ${kind}`, at, groups: groups.filter(({ length }) => length > 0) });
}

function itemOf(command: Command, prefix = ''): Findable {
  const { label: name, ...entry } = entryOf(command);
  return { ...entry, key: prefix + name, title: prefix + name, synonyms: command.synonyms };
}

/** Every command, and for a search also the nodes to go to or add, and the examples. */
function showCommandPalette(): void {
  const listed = menus
    .flatMap(({ title, groups }) => (title === 'Examples' ? [commands.gallery] : groups.flat()))
    .filter((command) => command !== findCommand)
    .map((command) => itemOf(command));
  const more = [
    ...goingItems(),
    ...addingItems().map((item) => ({
      ...item,
      title: `Add ${item.title}`,
      synonyms: [item.title, ...(item.synonyms ?? [])],
      about: '',
    })),
    ...shelves.flatMap(({ ids }) => ids).map((id) => ({ ...itemOf(exampleCommand(id), 'Example: '), hint: undefined })),
  ];
  showPicker({
    label: 'Find a command',
    find: (query) => (query === '' ? listed : ranked([...listed, ...more], query)),
  });
}
