// Under a preset that gives a group another brain, every command acts on the brain that is on the canvas.

import { beforeEach, expect, test, vi } from 'vitest';
import { addEntry } from '../../src/editor/actions/add-actions.ts';
import { cutSelection, duplicateSelection } from '../../src/editor/actions/clipboard-actions.ts';
import { groupSelection } from '../../src/editor/actions/subgraph-actions.ts';
import { byHeader } from '../../src/editor/placing/placers.ts';
import { choosePreset, loadDocument } from '../../src/state/document.ts';
import { select } from '../../src/state/focus.ts';
import { brainOf, node, projectOf } from '../support.ts';
import { base, paste, shown, shownIds } from './driving.ts';

vi.mock('../../src/ui/clipboard.ts', () => import('./fake-clipboard.ts'));
vi.mock('../../src/ui/point-menu.tsx', () => ({ showMenu: vi.fn() }));

const hidden = brainOf('hidden', [node('wander')]);
const project = {
  ...projectOf([], { brain: 'hidden', scatter: { count: 3 } }),
  brains: [hidden, brainOf('other', [node('cruise', { speed: 7 })])],
  presets: [{ id: 'swapped', set: { 'scene.groups.us.brain': 'other' } }],
};

beforeEach(() => {
  loadDocument(project, {});
  choosePreset('swapped');
  select(['cruise']);
});

test('Cut and then Paste brings the node back', async () => {
  await cutSelection();
  expect(shownIds()).toEqual(['mover']);
  paste();
  expect(shown('other.cruise.speed')).toBe(7);
  expect(base().brains[0]).toEqual(hidden);
});

test.each([
  ['Duplicate', duplicateSelection, 'cruise2'],
  ['Make a subgraph', groupSelection, 'group'],
  ['Flocking', () => addEntry('flocking', byHeader({ x: 0, y: 900 })), 'cohesion'],
])('%s changes the shown brain, and not the hidden one', (_, command, added) => {
  command();
  expect(shownIds()).toContain(added);
  expect(base().brains[0]).toEqual(hidden);
});
