// All that an exported file says, in no language yet but for its code.
import { buildBrain, thinkWrites } from '../compiler/build-brain.ts';
import { constantAt } from '../compiler/compile-brain.ts';
import { oneOrigin, originsIn } from '../compiler/origins.ts';
import { agentRow, readAgentVector } from '../expr/read.ts';
import { no } from '../expr/scalar.ts';
import type { ConstantAddress, Term } from '../expr/term.ts';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import type { Brain } from '../graph/model/project.ts';
import { signalsOf } from '../library/values.ts';
import { definitionOf, roleOf } from '../nodes/catalogue.ts';
import { HAS_OWN_VALUE, OWN_VALUE } from '../nodes/game/parameter.ts';
import { unitOf } from '../nodes/quantity.ts';
import { moveWrites, settleWrites } from '../plan/mover.ts';
import { lower } from '../plan/passes/lower.ts';
import type { Write } from '../plan/program.ts';
import type { World } from '../runtime/world.ts';
import type { FullScene } from '../scene/defaults.ts';
import { own } from '../values/json.ts';
import type { Dialect } from './dialect.ts';
import type { Helper, Surroundings } from './expressions.ts';
import { camelCase, capitalised, commentText, Names } from './names.ts';
import { type NumberFunction, numberFunctions } from './number-functions.ts';
import { type PrintedProgram, printProgram } from './print-program.ts';
import { type SceneData, sceneData } from './scene-data.ts';

export interface Setting {
  readonly name: string;
  readonly value: number;
  readonly comment: string;
}

export interface Blueprint extends SceneData {
  readonly className: string;
  /** The lines of the comment at the top, before the example. */
  readonly introduction: readonly string[];
  readonly scene: FullScene;
  readonly settings: readonly Setting[];
  readonly memories: readonly string[];
  /** By id: its setting, and the agent's two fields for a value of its own. */
  readonly parameters: readonly {
    readonly id: string;
    readonly setting: string;
    readonly own: string;
    readonly hasOwn: string;
  }[];
  readonly signals: readonly { readonly id: string; readonly field: string }[];
  readonly helpers: ReadonlySet<Helper>;
  readonly functions: readonly NumberFunction[];
  readonly usesKey: boolean;
  readonly think: PrintedProgram;
  readonly move: PrintedProgram;
  /** The bodies of functions of one agent and its group. */
  readonly limit: readonly string[];
  readonly face: readonly string[];
  readonly wrap: readonly string[];
}

function addressKey({ node, input, within }: ConstantAddress): string {
  return [node, input, ...within].join(' ');
}

function settingFor(address: ConstantAddress, graph: BrainGraph, { scale, unit }: FullScene, names: Names): Setting {
  const { node: id, input, within } = address;
  const node = graph.node(id);
  const spec = own(definitionOf(node)?.inputs, input);
  const parts = within.map((part, depth) => (depth === within.length - 1 ? ['x', 'y'][part]! : part + 1));
  const isSaidTwice = roleOf(node) === 'weight' && input === 'weight' && /.Weight\d*$/.test(id);
  const measure = spec?.kind === 'number' ? unitOf(spec.quantity, unit) : '';
  const title = `${spec?.label ?? input}${measure && ` (${measure})`}`;
  const help = `${title}: ${spec?.help ?? ''}`;
  return {
    name: names.take(id, ...(isSaidTwice ? [] : [input, ...parts])),
    value: constantAt(address, graph, scale),
    comment: commentText(node?.label ? `"${node.label}". ${help}` : help),
  };
}

function introductionTo({ project, scene }: World, brain: Brain, helpers: ReadonlySet<Helper>): string[] {
  return [
    `The brain "${brain.id}"${project.name ? ` of "${commentText(project.name)}"` : ''}.`,
    'Exported by Scurry. Change the project and export again, instead of editing this file.',
    '',
    `x is to the right and y is down, in ${commentText(scene.unit)}. Nothing here stops at a wall or an obstacle: that is the game's work.`,
    ...(helpers.has('cellAt')
      ? ['Its flow fields are as the project has them, and do not follow a moved target or wall.']
      : []),
  ];
}

/** `brain` is the world's own, expanded. */
export function blueprintOf(world: World, brain: Brain, dialect: Dialect): Blueprint {
  const { scene } = world;
  const graph = BrainGraph.of(brain);
  const built = buildBrain(graph, scene, false);
  const shared = new Map<Term, Term>();
  const program = lower(thinkWrites(built), { shared, keepsCalls: true });

  const settingNames = new Names();
  const ranks = new Map([...built.nodes.keys()].map((id, rank) => [id, rank]));
  const addresses = program.constants.toSorted((first, second) => ranks.get(first.node)! - ranks.get(second.node)!);
  const settings = new Map(
    addresses.map((address) => [addressKey(address), settingFor(address, graph, scene, settingNames)]),
  );
  const signals = signalsOf(brain).filter(({ memory }) => program.memories.includes(memory));
  const memoryNames = new Names();
  const wordsOf = (memory: string): string[] =>
    signals.some((signal) => signal.memory === memory) ? [memory.split('.')[0]!, 'signal'] : [memory];
  const memories = new Map(program.memories.map((memory) => [memory, memoryNames.take(...wordsOf(memory))]));
  const around: Surroundings = {
    dialect,
    helpers: new Set(),
    subroutines: new Set(),
    fields: world.tables.fields,
    wraps: built.self.wraps,
    setting: (address) => settings.get(addressKey(address))!.name,
    memory: (name) => memories.get(name) ?? name,
  };

  const groupIds = scene.groups.map(({ id }) => id);
  const printed = (name: string, writes: readonly Write[]): PrintedProgram =>
    printProgram(lower(writes, { keepsCalls: true }), oneOrigin(name), around, groupIds);
  const ofOneAgent = (name: string, writes: readonly Write[]): string[] => {
    const { shared: once, body } = printed(name, writes);
    return writes.length > 0 ? [...once, ...body] : [];
  };
  const think = printProgram(program, originsIn(built, shared), around, groupIds);
  const force = readAgentVector('steering', agentRow).limit(built.self.maxForce);
  const settling = settleWrites(built.self, no);
  const mover = {
    limit: ofOneAgent('limit', [
      { to: { memory: 'forceX' }, value: force.x.term },
      { to: { memory: 'forceY' }, value: force.y.term },
    ]),
    move: printed('move', moveWrites(built.self)),
    face: ofOneAgent('face', settling.slice(0, 2)),
    wrap: ofOneAgent('wrap', settling.slice(2)),
  };
  const functions = numberFunctions(around);
  const usesKey = program.terms.some((term) => term.op === 'read' && term.field === 'key');
  if (usesKey) around.helpers.add('hash');
  const parameters = graph.nodes.flatMap(({ id, type }) => {
    const [ownValue, hasOwn] = [OWN_VALUE, HAS_OWN_VALUE].map((name) => memories.get(`${id}.${name}`));
    const setting = settings.get(addressKey({ node: id, input: 'value', within: [] }))?.name;
    return type === 'parameter' && setting && ownValue && hasOwn ? [{ id, setting, own: ownValue, hasOwn }] : [];
  });
  return {
    ...sceneData(world, brain.id, around.helpers.has('cellAt')),
    ...mover,
    className: classNameOf(brain.id),
    introduction: introductionTo(world, brain, around.helpers),
    scene,
    settings: [...settings.values()],
    memories: [...memories.values()],
    parameters,
    signals: signals.map(({ name, memory }) => ({ id: name, field: memories.get(memory)! })),
    helpers: around.helpers,
    functions,
    usesKey,
    think,
  };
}

export function classNameOf(brainId: string): string {
  return `${capitalised(camelCase(brainId)).replace(/(?<=.)Brain$/, '')}Brain`;
}
