// Under a preset that gives a group another brain, every command acts on the brain that is on the canvas.

import { beforeEach, expect, test, vi } from 'vitest';
import { addEntry } from '../../src/editor/actions/add-actions.ts';
import { cutSelection, duplicateSelection } from '../../src/editor/actions/clipboard-actions.ts';
import { enter, groupSelection, leave } from '../../src/editor/actions/subgraph-actions.ts';
import { byHeader } from '../../src/editor/placing/placers.ts';
import { choosePreset, loadDocument, reloadDocument } from '../../src/state/document.ts';
import { currentBrain, select, useFocus } from '../../src/state/focus.ts';
import { usePlayback } from '../../src/state/playback.ts';
import { startSolo } from '../../src/state/solo.ts';
import { brainOf, node, projectOf } from '../support.ts';
import { base, paste, shown, shownIds } from './driving.ts';

vi.mock('../../src/ui/clipboard.ts', () => import('./fake-clipboard.ts'));
vi.mock('../../src/ui/popups/point-menu.tsx', () => ({ showMenu: vi.fn() }));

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

test('a preset that brings another brain to the canvas ends the solo and the selection', () => {
  loadDocument({ ...project, brains: [brainOf('hidden', [node('cruise')]), project.brains[1]] }, {});
  select(['cruise']);
  startSolo('cruise');
  choosePreset('swapped');
  expect(useFocus.getState()).toMatchObject({ solo: undefined, nodes: new Set() });
});

test('after a visit to a subgraph the canvas still follows the preset', () => {
  groupSelection();
  enter();
  leave();
  choosePreset(undefined);
  expect(currentBrain().id).toBe('hidden');
});

test('a reload takes the preset that the file has newly chosen, and otherwise keeps the one that is shown', () => {
  reloadDocument(project, {});
  expect(currentBrain().id).toBe('other');
  choosePreset(undefined);
  reloadDocument({ ...project, preview: { preset: 'swapped', mode: 'live' } }, {});
  expect([currentBrain().id, usePlayback.getState().mode]).toEqual(['other', 'live']);
});
