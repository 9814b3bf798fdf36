import { addingItems, type Findable, goingItems } from '../../editor/palette/node-search.ts';
import { presetTitle } from '../../graph/address/presets.ts';
import { currentProject } from '../../state/document.ts';
import { focusBrain } from '../../state/focus.ts';
import { switchPreset } from '../../state/project-actions.ts';
import { showPicker } from '../../ui/popups/picker.tsx';
import { ranked } from '../../ui/popups/rank.ts';
import { EXAMPLE_IDS } from '../gallery/examples.ts';
import { type Command, entryOf } from './command.ts';
import { exampleCommand } from './example-command.ts';

function itemOf(command: Command): Findable {
  const { label, ...entry } = entryOf(command);
  return { ...entry, key: label, title: label, synonyms: command.synonyms };
}

/** What is found only by a search: nodes to go to or add, presets, brains and examples. */
function namedItems(): Findable[] {
  const { presets = [], brains = [] } = currentProject();
  const named = (kind: string, id: string, name: string, run: () => unknown): Findable => ({
    key: `${kind} ${id}`,
    title: `${kind}: ${name}`,
    run,
  });
  return [
    ...goingItems(),
    named('Preset', '', 'Base', () => switchPreset(undefined)),
    ...presets.map((preset) => named('Preset', preset.id, presetTitle(preset), () => switchPreset(preset.id))),
    ...brains.map(({ id }) => named('Brain', id, id, () => focusBrain(id))),
    ...addingItems().map((item) => ({
      ...item,
      title: `Add ${item.title}`,
      synonyms: [item.title, ...(item.synonyms ?? [])],
      about: '',
    })),
    ...EXAMPLE_IDS.map(exampleCommand).map(({ label, run }) => named('Example', label, label, run)),
  ];
}

export function showCommandPalette(commands: readonly Command[]): void {
  const listed = commands.map(itemOf);
  const all = [...listed, ...namedItems()];
  showPicker({ label: 'Find a command', find: (query) => (query === '' ? listed : ranked(all, query)) });
}
