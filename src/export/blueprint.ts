import { agentRow, readAgentVector } from '../expr/read.ts';
import { no } from '../expr/scalar.ts';
import { Self } from '../expr/self.ts';
import type { ConstantAddress } from '../expr/term.ts';
import { moveWrites, settleWrites } from '../plan/mover.ts';
import { lower } from '../plan/passes/lower.ts';
import type { BrainPlan, Plan, PlannedNode } from '../plan/plan.ts';
import { programOf, type Write } from '../plan/program.ts';
import { World } from '../runtime/world.ts';
import type { FullScene } from '../scene/defaults.ts';
import { unitOf } from '../scene/quantity.ts';
import { own } from '../values/json.ts';
import type { Helper, PrintContext } from './brain/expressions.ts';
import { namingOf, oneOrigin } from './brain/naming.ts';
import { type PrintedProgram, printProgram } from './brain/print-program.ts';
import type { Dialect } from './dialect.ts';
import { camelCase, capitalised, commentText, Names } from './names.ts';
import { type NumberFunction, numberFunctions } from './number-functions.ts';
import { type SceneData, sceneData } from './shell/scene-data.ts';

interface Setting {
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

function settingFor(
  { input, within }: ConstantAddress,
  node: PlannedNode,
  value: number,
  unit: string,
  names: Names,
): Setting {
  const { id, label } = node;
  const spec = own(node.inputs, input);
  const parts = within.map((part, depth) => (depth === within.length - 1 ? ['x', 'y'][part]! : part + 1));
  const isSaidTwice = input === 'weight' && /.Weight\d*$/.test(id);
  const measure = spec?.quantity ? unitOf(spec.quantity, unit) : '';
  const title = `${spec?.label ?? input}${measure && ` (${measure})`}`;
  const help = `${title}: ${spec?.help ?? ''}`;
  return {
    name: names.take(id, ...(isSaidTwice ? [] : [input, ...parts])),
    value,
    comment: commentText(label ? `"${label}". ${help}` : help),
  };
}

function introductionTo(
  scene: FullScene,
  brain: BrainPlan,
  helpers: ReadonlySet<Helper>,
  projectName?: string,
): string[] {
  return [
    `The brain "${brain.id}"${projectName ? ` of "${commentText(projectName)}"` : ''}.`,
    'Exported by Scurry. Change the project and export again, instead of editing this file.',
    '',
    `x is to the right and y is down, in ${commentText(scene.unit)}. Nothing here stops at a wall or an obstacle: that is the game's work.`,
    ...(helpers.has('cellAt')
      ? ['Its flow fields are as the project has them, and do not follow a moved target or wall.']
      : []),
  ];
}

/** By `addressKey`, in the order of their nodes. */
function settingsOf(brain: BrainPlan, unit: string): Map<string, Setting> {
  const names = new Names();
  const nodes = new Map(brain.nodes.map((node) => [node.id, node]));
  const ranks = new Map(brain.origins().order.map((id, rank) => [id, rank]));
  const constants = [...brain.think.constants.entries()].sort(
    ([, first], [, second]) => ranks.get(first.node)! - ranks.get(second.node)!,
  );
  return new Map(
    constants.map(([index, address]) => [
      addressKey(address),
      settingFor(address, nodes.get(address.node)!, brain.constants[index]!, unit, names),
    ]),
  );
}

export function blueprintOf(plan: Plan, brainId: string, dialect: Dialect, projectName?: string): Blueprint {
  const { scene } = plan;
  const world = new World(plan);
  const brain = plan.brains.find(({ id }) => id === brainId)!;
  const program = brain.think;
  const self = new Self(scene.edges === 'wrap');
  const settings = settingsOf(brain, scene.unit);
  const signals = brain.signals
    .map(({ name, memories: [memory = ''] }) => ({ name, memory }))
    .filter(({ memory }) => program.memories.includes(memory));
  const memoryNames = new Names();
  const wordsOf = (memory: string): string[] =>
    signals.some((signal) => signal.memory === memory) ? [memory.split('.')[0]!, 'signal'] : [memory];
  const memories = new Map(program.memories.map((memory) => [memory, memoryNames.take(...wordsOf(memory))]));
  const around: PrintContext = {
    dialect,
    helpers: new Set(),
    subroutines: new Set(),
    fields: world.tables.fields,
    wraps: self.wraps,
    setting: (address) => settings.get(addressKey(address))!.name,
    memory: (name) => memories.get(name) ?? name,
  };

  const groupIds = scene.groups.map(({ id }) => id);
  const printed = (name: string, writes: readonly Write[]): PrintedProgram =>
    printProgram(lower(programOf(writes)), oneOrigin(name), around, groupIds);
  const ofOneAgent = (name: string, writes: readonly Write[]): string[] => {
    const { shared: once, body } = printed(name, writes);
    return writes.length > 0 ? [...once, ...body] : [];
  };
  const think = printProgram(lower(program), namingOf(brain), around, groupIds);
  const force = readAgentVector('steering', agentRow).limit(self.maxForce);
  const settling = settleWrites(self, no);
  const mover = {
    limit: ofOneAgent('limit', [
      { to: { memory: 'forceX' }, value: force.x.term },
      { to: { memory: 'forceY' }, value: force.y.term },
    ]),
    move: printed('move', moveWrites(self)),
    face: ofOneAgent('face', settling.slice(0, 2)),
    wrap: ofOneAgent('wrap', settling.slice(2)),
  };
  const functions = numberFunctions(around);
  const usesKey = program.terms.some((term) => term.op === 'read' && term.field === 'key');
  if (usesKey) around.helpers.add('hash');
  const parameters = brain.parameters.flatMap((parameter) => {
    const [ownValue, hasOwn] = [memories.get(parameter.own[0]!), memories.get(parameter.hasOwn)];
    const setting = settings.get(addressKey({ node: parameter.name, input: 'value', within: [] }))?.name;
    return setting && ownValue && hasOwn ? [{ id: parameter.name, setting, own: ownValue, hasOwn }] : [];
  });
  return {
    ...sceneData(world, brain.id, around.helpers.has('cellAt')),
    ...mover,
    className: classNameOf(brain.id),
    introduction: introductionTo(scene, brain, around.helpers, projectName),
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
