import fc from 'fast-check';
import { shelves } from '../../src/app/examples.ts';
import { randomProject } from '../random-project.ts';
import { at, example, from, mix, named, projectOf, seeded } from '../support.ts';

/** GDScript is slow. With SCURRY_THOROUGH set, the groups keep their size and there are more random graphs. */
const isThorough = Boolean(process.env.SCURRY_THOROUGH);
const MOST_SCATTERED = isThorough ? Infinity : 10;
const RANDOM_GRAPHS = isThorough ? 150 : 16;

function galleryCases(id) {
  const project = example(id);
  for (const { scatter } of project.scene.groups) if (scatter) scatter.count = Math.min(scatter.count, MOST_SCATTERED);
  const brains = new Set(project.scene.groups.map(({ brain }) => brain));
  return [...brains].map((brain) => ({ name: `${id}: ${brain}`, project, brain }));
}

/** Sums are exact only below 2^21, and one neighbour's velocity times its influence can pass that. */
function withinExactSums(project) {
  const groups = project.scene.groups.map((group) =>
    group.maxSpeed * group.influence > 2 ** 21 ? { ...group, influence: 1 } : group,
  );
  return { ...project, scene: { ...project.scene, groups } };
}

const AWKWARD_LABELS = [
  `say "hi" 'there' \`now\` \${escaped}`,
  'one\nescaped();\r\ntwo\u2028escaped();\u0085escaped();',
  '*/ escaped(); /* """ «escaped»',
  'ends in a backslash \\',
  'a trigraph ??/',
  'мышь ネズミ فأر \u202e 🐭 \\u000a escaped();',
];
const AWKWARD_IDS = ['class', 'a-b', 'a_b', 'aB', 'constructor', 'var', 'self', 'max', 'x', 'A', 'a', 'func', 'this'];

function awkwardProject() {
  const labelled = (index) => ({ label: AWKWARD_LABELS[index % AWKWARD_LABELS.length] });
  const nodes = [
    ...AWKWARD_IDS.map((id, index) => named(id, 'wander', { jitter: 10 + index }, labelled(index))),
    named('value', 'parameter', { value: 0.5 }, labelled(3)),
    named('name', 'signal', { value: from('value.value') }, labelled(4)),
    named('new', 'target', { name: 'int' }),
    named('move', 'arrive', { target: from('new.target'), slowRadius: from('value.value') }),
    ...mix(Object.fromEntries([...AWKWARD_IDS, 'move'].map((id) => [id, 0.3]))),
  ];
  const scene = { unit: 'm\\', targets: [{ id: 'int', position: [5, 5] }] };
  const project = projectOf(nodes, { id: 'class', brain: 'class', agents: [at([100, 100])] }, scene);
  project.brains[0].id = 'class';
  return { ...project, name: AWKWARD_LABELS.join(' ') };
}

export const awkward = { name: 'awkward labels and ids', project: awkwardProject(), brain: 'class' };

export const cases = [
  ...shelves.flatMap(({ ids }) => ids).flatMap(galleryCases),
  ...fc
    .sample(randomProject, seeded(RANDOM_GRAPHS))
    .map((project, index) => ({ name: `random graph ${index}`, project: withinExactSums(project), brain: 'main' })),
  awkward,
];
