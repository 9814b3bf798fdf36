// Runs the editor's own commands at random, with presets, solo, subgraphs, the clipboard, undo and a file on disk.

import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { commands } from '../../src/app/commands/commands.ts';
import { paste } from '../../src/app/commands/paste.ts';
import { revisionOf } from '../../src/app/files/disk-file.ts';
import { look } from '../../src/app/files/watch-file.ts';
import { addEntry } from '../../src/editor/actions/add-actions.ts';
import { nodeEditor, selectedNodes } from '../../src/editor/actions/graph-actions.ts';
import { setFormula } from '../../src/editor/actions/socket-actions.ts';
import { layOut } from '../../src/editor/placing/layout.ts';
import { byHeader } from '../../src/editor/placing/placers.ts';
import { tryWire } from '../../src/editor/wiring/wire-actions.ts';
import { overlay, withPreset } from '../../src/graph/address/presets.ts';
import { firstError } from '../../src/graph/check/check-project.ts';
import { isNamedById } from '../../src/graph/edit/brain-edits.ts';
import { parseProject } from '../../src/graph/file/open.ts';
import { serializeProject } from '../../src/graph/file/save.ts';
import { sourceOf, unwiredValue } from '../../src/graph/model/wires.ts';
import { currentProject, earlierVersions, isUnsaved, loadDocument, useDocument } from '../../src/state/document.ts';
import { currentBrain, select } from '../../src/state/focus.ts';
import { useMessages } from '../../src/state/messages.ts';
import { switchPreset } from '../../src/state/project-actions.ts';
import { underSolo } from '../../src/state/solo.ts';
import { brainOf, from, mix, named, node, projectOf, seeded } from '../support.ts';
import { base } from './driving.ts';
import { clipboard } from './fake-clipboard.ts';

const { keptDrafts } = vi.hoisted(() => ({ keptDrafts: [] }));
vi.mock('../../src/ui/clipboard.ts', () => import('./fake-clipboard.ts'));
vi.mock('../../src/ui/popups/point-menu.tsx', () => ({ showMenu: ({ groups }) => groups[0][0].run() }));
vi.mock('../../src/app/files/download.ts', () => ({ downloadProject: vi.fn() }));
vi.mock('../../src/app/drafts/draft-store.ts', () => ({ putDraft: async (_, { text }) => keptDrafts.push(text) }));
vi.mock('../../src/app/files/browser-files.ts', () => ({}));
beforeAll(() => vi.stubGlobal('document', { hidden: false }));
afterAll(() => vi.unstubAllGlobals());

const pick = (items, number) => items.at(number % items.length);
const nodes = () => currentBrain().nodes ?? [];
const state = useDocument.getState;

const disk = {
  text: '',
  writes: 0,
  put(text) {
    Object.assign(disk, { text, writes: disk.writes + 1 });
  },
  getFile: async () => new File([disk.text], 'mice.json', { lastModified: disk.writes }),
  createWritable: async () => ({ write: disk.put, close: () => undefined }),
};

/** The preset "swapped" gives the group a brain that Base does not, and both brains use one subgraph. */
function sample() {
  const brain = (id) =>
    brainOf(id, [
      node('wander', { radius: 11 }),
      node('cruise', { speed: 12 }),
      node('formula', { formula: 'a * 2', a: 5 }),
      named('use', 'subgraph', { pace: 13 }, { subgraph: 'roam' }),
      ...mix({ wander: 1, cruise: 2, use: 3 }),
    ]);
  const roam = [
    named('pace', 'input', { value: 14 }),
    node('cruise', { speed: from('pace.value') }),
    node('wander', { radius: 15 }),
    ...mix({ wander: 4, cruise: 5 }),
    named('force', 'result', { value: from('mix') }),
  ];
  return layOut({
    ...projectOf([], { scatter: { count: 3 } }),
    name: 'outside 0',
    brains: [brain('main'), brain('other'), { id: 'roam', subgraph: true, nodes: roam }],
    presets: [
      { id: 'calm', set: { 'main.wander.radius': 21, 'main.use.pace': 22, 'roam.wanderWeight.weight': 23 } },
      { id: 'swapped', set: { 'scene.groups.us.brain': 'other', 'other.cruise.speed': 31, 'roam.wander.radius': 32 } },
    ],
  });
}

const command = (name) => () => commands[name].isEnabled?.() !== false && commands[name].run();

function selectOne(type, number) {
  const chosen = pick(
    nodes().filter((other) => other.type === type),
    number,
  );
  select(chosen ? [chosen.id] : []);
  return chosen;
}

/** Removing too much would leave later commands nothing to act on. */
const sparingly = (run) => () => nodes().length > 6 && !selectedNodes().some(({ type }) => type === 'output') && run();

const EDITS = {
  delete: sparingly(command('delete')),
  dissolve: sparingly(command('dissolve')),
  cutAndPaste: sparingly(async () => {
    const count = nodes().length;
    await commands.cut.run();
    paste(clipboard.text);
    expect(nodes()).toHaveLength(count);
  }),
  paste: () => clipboard.text && paste(clipboard.text),
  duplicate: command('duplicate'),
  mute: command('mute'),
  tidy: command('tidy'),
  group: () => {
    command('group')();
    select([]);
  },
  ungroup: (number) => selectOne('subgraph', number) && command('ungroup')(),
  flocking: (number) => number % 4 === 0 && addEntry('flocking', byHeader({ x: 0, y: 900 })),
  number: (number) => {
    const { id, inputs } = selectOne('weight', number) ?? {};
    if (id && !sourceOf(inputs?.weight)) nodeEditor(id, ['inputs', 'weight']).onChange(number % 97);
  },
  formula: (number) => {
    const formula = selectOne('formula', number);
    if (formula) setFormula(formula, `a * ${number % 97}`);
  },
  wireIntoNumber: (number) => {
    const [source, target] = [selectOne('formula', number), selectOne('wander', number)];
    if (source && target)
      tryWire({ from: { node: source.id, output: 'result' }, to: { node: target.id, input: 'radius' } });
  },
};

const LOOKS = {
  copy: command('copy'),
  solo: (number) => selectOne('wander', number) && command('solo')(),
  enter: (number) => selectOne('subgraph', number) && command('enter')(),
  leave: command('leave'),
  preset: (number) => switchPreset(pick([undefined, 'calm', 'swapped'], number)),
};

/** Each constant of each node, as one preset or Base shows it. A wire counts as the constant that waits behind it. */
function valuesUnder(preset) {
  const { brains } = preset ? overlay(base(), preset).project : base();
  const constantsOf = ({ inputs = {}, muted }) => ({
    muted,
    ...Object.fromEntries(
      Object.entries(inputs)
        .filter(([, value]) => !Array.isArray(value))
        .map(([input, value]) => [input, sourceOf(value) ? unwiredValue(value) : value]),
    ),
  });
  return new Map(brains.flatMap(({ id, nodes = [] }) => nodes.map((node) => [`${id}.${node.id}`, constantsOf(node)])));
}

/** Base shows through in a preset that has no value of its own, so an edit of Base leaves only those values hidden. */
function hiddenValues() {
  const views = [undefined, ...base().presets].filter((preset) => preset?.id !== state().presetId);
  const entries = views.flatMap((preset) =>
    [...valuesUnder(preset)].flatMap(([owner, values]) =>
      Object.entries(values)
        .filter(([input]) => state().presetId !== undefined || `${owner}.${input}` in preset.set)
        .map(([input, value]) => ({ preset, owner, input, value })),
    ),
  );
  return entries.filter(({ value, input }) => value !== undefined || input === 'muted');
}

async function checkEdit(name, number) {
  const [before, shownBrain, hidden] = [base(), currentBrain(), hiddenValues()];
  const selected = new Set(selectedNodes().map(({ id }) => `${shownBrain.id}.${id}`));
  const touchesSockets = shownBrain.subgraph && selectedNodes().some(isNamedById);
  await EDITS[name](number);
  if (touchesSockets) return;

  const after = base();
  for (const brain of before.brains.filter(({ id }) => id !== shownBrain.id)) {
    const now = after.brains.find(({ id }) => id === brain.id);
    if (now || name !== 'ungroup')
      expect(JSON.stringify(now), `${name} changed ${brain.id}`).toBe(JSON.stringify(brain));
  }
  const views = new Map([undefined, ...after.presets].map((preset) => [preset?.id, valuesUnder(preset)]));
  for (const { preset, owner, input, value } of hidden) {
    const values = views.get(preset?.id).get(owner);
    // A node that is cut and pasted is a new one, though it may take the id of another that was cut with it.
    if (values && !(name === 'cutAndPaste' && selected.has(owner)))
      expect(values[input], `${name} changed ${owner}.${input} in ${preset?.id ?? 'Base'}`).toEqual(value);
  }
}

async function checkLook(name, number) {
  const before = base();
  await LOOKS[name](number);
  expect(base()).toBe(before);
}

/** Runs something that may ask a question, and gives the number of questions. */
async function answering(isAgreed, run) {
  let questions = 0;
  const stop = useMessages.subscribe(({ asked }, before) => {
    if (!asked || asked === before.asked) return;
    questions++;
    queueMicrotask(() => asked.settle(isAgreed ? asked.choices[0]?.answer : undefined));
  });
  await run();
  stop();
  return questions;
}

const nameOnDisk = () => JSON.parse(disk.text).name;

// No command changes the project's name, so it tells which outside change a version has.
const FILE_EVENTS = {
  undo: command('undo'),
  redo: command('redo'),
  writeFromOutside: () => disk.put(JSON.stringify({ ...JSON.parse(disk.text), name: `outside ${disk.writes}` })),
  async notice(number) {
    const [before, wasUnsaved] = [base(), isUnsaved(state())];
    const questions = await answering(number % 3 > 0, look);
    if (base() === before) return;
    expect([base().name, questions, earlierVersions()[0]]).toEqual([nameOnDisk(), Number(wasUnsaved), before]);
  },
  async save(number) {
    const [text, name] = [disk.text, nameOnDisk()];
    const questions = await answering(number % 2 === 0, commands.save.run);
    if (nameOnDisk() !== name) expect([questions, keptDrafts.at(-1)]).toEqual([1, text]);
    if (disk.text === text) return;
    const reopened = parseProject(disk.text).project;
    const shownThen = reopened.preview?.preset ? withPreset(reopened, reopened.preview.preset) : reopened;
    expect(JSON.parse(JSON.stringify(currentProject().brains))).toEqual(JSON.parse(JSON.stringify(shownThen.brains)));
  },
};

const STEPS = [
  ...Object.keys(EDITS).map((name) => (number) => checkEdit(name, number)),
  ...[...Object.keys(LOOKS), 'preset'].map((name) => (number) => checkLook(name, number)),
  ...[...Object.values(FILE_EVENTS), FILE_EVENTS.undo, FILE_EVENTS.save],
];

test('no command changes what is not shown, and no outside change is lost without a question', async () => {
  const number = fc.noBias(fc.nat());
  const scripts = fc.array(fc.tuple(number, number, number), { minLength: 120, maxLength: 120 });
  const property = fc.asyncProperty(scripts, async (script) => {
    clipboard.text = '';
    disk.put(serializeProject(sample()));
    const revision = revisionOf(await disk.getFile());
    loadDocument(parseProject(disk.text).project, { fileName: 'mice.json', home: { handle: disk }, revision });
    for (const [kind, first, second] of script) {
      select(nodes().length > 0 ? [first, second].map((place) => pick(nodes(), place).id) : []);
      await pick(STEPS, kind)(first);
      if (!firstError(currentProject())) expect(firstError(underSolo(currentProject()))).toBeUndefined();
    }
  });
  await fc.assert(property, { ...seeded(8), endOnFailure: true });
  expect(keptDrafts.length).toBeGreaterThan(5);
});
