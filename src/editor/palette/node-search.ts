// The lists that open over the canvas, to add a node, or to go to one.
import { titleOf } from '../../graph/edit/brain-edits.ts';
import { currentBrain, present, reveal } from '../../state/focus.ts';
import type { Point } from '../../ui/point.ts';
import { type PickerItem, showPicker } from '../../ui/popups/picker.tsx';
import type { Searchable } from '../../ui/popups/rank.ts';
import { addEntry } from '../actions/add-actions.ts';
import { namesOf } from '../canvas/brain-view.ts';
import { iconOf } from '../cards/node-icons.ts';
import { atScreenOrFree } from '../placing/placers.ts';
import { currentEntries, type Entry, search } from './entries.ts';

export type Findable = PickerItem & Searchable;

export function entryItem(entry: Entry, run: () => void): Findable {
  return { ...entry, key: entry.type, icon: iconOf(entry.type), hint: entry.section, detail: entry.summary, run };
}

/** `at` is a point of the screen, where the node will go. */
export function addingItems(at?: Point): Findable[] {
  return currentEntries().map((entry) => entryItem(entry, () => addEntry(entry.type, atScreenOrFree(at, entry.type))));
}

export function searchForNode(at?: Point): void {
  const items = addingItems(at);
  showPicker({ label: 'Add a node', at, find: (query) => search(items, query) });
}

/** One for each node of the shown brain. */
export function goingItems(): Findable[] {
  const brain = currentBrain();
  const names = brain && namesOf(brain);
  return (brain?.nodes ?? []).map((node) => {
    const name = names?.get(node.id) ?? titleOf(node);
    const run = (): void => {
      reveal(node.id);
      present(node.id);
    };
    return {
      key: `go ${node.id}`,
      title: `Go to ${name}`,
      synonyms: [name, node.id],
      icon: iconOf(node.type),
      hint: node.id,
      run,
    };
  });
}
