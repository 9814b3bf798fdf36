import fc from 'fast-check';
import { randomProject } from '../../random-project.ts';
import { at, from, mix, named, projectOf, seeded } from '../../support.ts';

/** Set it for more random graphs, and to give GDScript the crowds and the steps that the others have. */
export const isThorough = Boolean(process.env.SCURRY_THOROUGH);
const RANDOM_GRAPHS = isThorough ? 150 : 16;
const SMALL_CROWD = 10;

export function withSmallCrowds(project) {
  for (const { scatter } of project.scene.groups) if (scatter) scatter.count = Math.min(scatter.count, SMALL_CROWD);
  return project;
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

function withAwkwardWords() {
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

export const awkwardProject = withAwkwardWords();

export const randomProjects = fc.sample(randomProject, seeded(RANDOM_GRAPHS)).map(withinExactSums);
