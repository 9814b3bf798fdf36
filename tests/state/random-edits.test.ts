// Drives the editor's own actions at random, with no browser.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addEntry, frameSelection } from '../../src/editor/actions/add-actions.ts';
import { duplicateSelection, pasteNodes } from '../../src/editor/actions/clipboard-actions.ts';
import * as actions from '../../src/editor/actions/graph-actions.ts';
import { currentEntries } from '../../src/editor/palette/entries.ts';
import { boxesOf, withPlaces } from '../../src/editor/placing/boxes.ts';
import { byHeader } from '../../src/editor/placing/placers.ts';
import { wiresBetween } from '../../src/editor/wiring/fitting.ts';
import { insertedIn } from '../../src/editor/wiring/inserting.ts';
import { tryWire } from '../../src/editor/wiring/wire-actions.ts';
import { applyPreset } from '../../src/graph/address/preset-edits.ts';
import { renameNode } from '../../src/graph/edit/rename.ts';
import { withNewGroup } from '../../src/graph/edit/scene-edits.ts';
import { outputsOf } from '../../src/graph/edit/wire-edits.ts';
import { wiresInto } from '../../src/graph/model/wires.ts';
import { parseProject, serializeProject } from '../../src/index.ts';
import { definitionOf } from '../../src/nodes/catalogue.ts';
import { choosePreset, chosenPreset, edit, editBase, loadDocument, useDocument } from '../../src/state/document.ts';
import { currentBrain, inBrain, select } from '../../src/state/focus.ts';
import { redo, undo } from '../../src/state/history.ts';
import { editorAt } from '../../src/state/value-editor.ts';
import { valueAt } from '../../src/values/json.ts';
import { example, exampleText, seeded } from '../support.ts';

// An offer to blend is taken.
vi.mock('../../src/ui/popups/point-menu.tsx', () => ({ showMenu: ({ groups }) => groups[0][0].run() }));

const pick = (items, number) => items.at(number % items.length);
const nodes = () => currentBrain().nodes;
const wires = () => nodes().flatMap(wiresInto);
const pastSteps = () => useDocument.temporal.getState().pastStates.length;
const bytes = () => serializeProject(useDocument.getState().committed);

function wireUp(from, number, pickedUp) {
  const wire = from && pick(wiresBetween(from, pick(nodes(), number)), number >> 8);
  if (wire) tryWire(wire, pickedUp);
}

function scrub(editor, number) {
  for (const value of [1, 2, number % 50]) editor.onTentative(value);
  editor.onChange(number % 50);
}

/** Each is one gesture, made from two random numbers, with two random things selected. */
const GESTURES = [
  (a, b) =>
    addEntry(
      pick(
        currentEntries().filter(({ type }) => type !== 'flocking'),
        a,
      ).type,
      byHeader({ x: a % 900, y: b % 900 }),
    ),
  (a, b) => wireUp(outputsOf(pick(nodes(), a))[0], b),
  (a) =>
    wireUp(
      outputsOf(pick(nodes(), a))[0],
      nodes().findIndex(({ type }) => type === 'output'),
    ),
  (a, b) => wireUp(pick(wires(), a)?.from, b, pick(wires(), a)),
  (a, b) => wires().length > 0 && edit(inBrain((brain) => insertedIn(brain, pick(nodes(), a).id, pick(wires(), b)))),
  (a, b) => edit(inBrain((brain) => withPlaces(brain, new Map([[pick(nodes(), a).id, { x: a % 900, y: b % 900 }]])))),
  (a, b) => editBase((base) => renameNode(base, currentBrain().id, pick(nodes(), a).id, `id${pastSteps()}x${b}`)),
  (a, b) =>
    scrub(
      actions.nodeEditor(
        pick(
          nodes().filter(({ type }) => type === 'weight'),
          a,
        )?.id,
        ['inputs', 'weight'],
      ),
      b,
    ),
  (a) => scrub(editorAt(['scene', 'seed']), a),
  (a) => actions.alignSelection(pick(['left', 'right', 'top', 'bottom'], a)),
  (a) => a % 4 === 0 && pasteNodes(example(pick(['flock', 'patrol', 'hide'], a >> 2)), undefined),
  (a) => choosePreset(pick([undefined, ...useDocument.getState().committed.presets], a)?.id),
  (a) =>
    a % 8 === 0 &&
    chosenPreset(useDocument.getState()) &&
    editBase((base) => applyPreset(base, chosenPreset(useDocument.getState()))),
  (a) => a % 8 === 0 && editBase(withNewGroup),
  (a) => {
    select([]);
    if (a % 4 === 0) actions.tidy();
  },
  actions.tidy,
  () => nodes().length > 4 && actions.deleteSelection(),
  () => nodes().length > 4 && actions.dissolveSelection(),
  actions.toggleMuted,
  duplicateSelection,
  frameSelection,
];

test('hundreds of random edits, each at most one step, undo to the first bytes and redo to the last', () => {
  const number = fc.noBias(fc.nat());
  const gestures = fc.array(fc.tuple(number, number, number), { minLength: 400, maxLength: 400 });
  const property = fc.property(gestures, (script) => {
    loadDocument(example('rodent'), {});
    for (const [kind, a, b] of script) {
      const before = pastSteps();
      const keys = [...boxesOf(currentBrain()).keys()];
      select([pick(keys, a), pick(keys, b)]);
      pick(GESTURES, kind)(a, b);
      expect(pastSteps() - before).toBeLessThanOrEqual(1);
    }
    const [steps, last] = [pastSteps(), bytes()];
    expect(steps).toBeGreaterThan(200);
    // A draft must always open again, and no edit may leave a wire dangling or in a cycle. The editor does allow a wire
    // from maths whatever it carries, since the next wire into that node may change its type, and a value for each
    // neighbour that has no Gather yet.
    const { project, problems } = parseProject(last);
    expect(serializeProject(project)).toBe(last);
    const isFromMaths = (path) => {
      const [source, output] = valueAt(project, path).from.split('.');
      return definitionOf(project.brains[path[1]].nodes.find(({ id }) => id === source)).outputs[output] === 'value';
    };
    const isAllowed = ({ message, path }) =>
      /no Mover|Put a Gather here/.test(message) || (/wire carries/.test(message) && isFromMaths(path));
    expect(problems.filter((problem) => !isAllowed(problem))).toEqual([]);
    for (let step = 0; step < steps; step++) undo();
    expect(bytes()).toBe(exampleText('rodent'));
    for (let step = 0; step < steps; step++) redo();
    expect(bytes()).toBe(last);
  });
  fc.assert(property, { ...seeded(2), endOnFailure: true });
});
