// What a run says may be wrong with its brains. Each hint points at a node.
import { planChecked } from '../../compiler/plan-project.ts';
import { everything } from '../../compiler/probe/views.ts';
import { isBehaviour, titleOf } from '../../graph/edit/brain-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { ownerOf } from '../../graph/subgraphs/expand.ts';
import { linked } from '../../graph/subgraphs/link.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { World } from '../../runtime/world.ts';
import { quote, roughly } from '../../values/wording.ts';
import { Probe } from '../observers/probe.ts';
import { Progress } from '../progress.ts';
import type { ProjectWorld } from '../project-world.ts';
import { trailPlan } from '../trail-plan.ts';
import { leadersOf, unsensedLeaderHints } from './leaders.ts';
import { StateTally } from './state-hints.ts';
import type { Study } from './study.ts';
import { ThinkTally } from './tally.ts';
import { takesInput, waitsForPlayer } from './waiting.ts';

type HintKind = 'unconnected' | 'idle' | 'cancelling' | 'clipped' | 'setting' | 'leader' | 'state';

interface NodeHint {
  readonly kind: HintKind;
  readonly node: string;
  readonly text: string;
}

export interface Hint extends NodeHint {
  readonly brain: string;
}

/** Of each group, so many agents are read at each step. They take turns. */
const READ_PER_STEP = 8;
/** The share of the thinks in which a thing must happen to be worth a hint. */
const OFTEN = { clipped: 0.9, cancelling: 0.7, setting: 0.25 };

function percent(count: number, { thinks }: ThinkTally): string {
  return `${Math.round((100 * count) / thinks)}%`;
}

/** One for the last node of each loose chain. */
function unconnected(graph: BrainGraph): NodeHint[] {
  const feeding = new Set(graph.nodes.flatMap((node) => graph.feeders(node)));
  const inUse = new Set(graph.inUse());
  return graph.nodes
    .filter((node) => !inUse.has(node) && !feeding.has(node) && !node.muted && roleOf(node) !== 'inlet')
    .map(({ id }) => ({
      kind: 'unconnected',
      node: id,
      text: `It is not connected to ${graph.mover ? 'the Mover' : 'a Result'}, so it does nothing.`,
    }));
}

/** A Weight of zero, or a muted one, is a behaviour turned off on purpose. */
function switchedOn(graph: BrainGraph): Set<GraphNode> {
  const on = new Set(graph.mover ? [graph.mover] : []);
  for (const node of graph.inUse().reverse()) {
    const isOff = node.muted || (roleOf(node) === 'weight' && node.inputs?.weight === 0);
    if (on.has(node) && !isOff) for (const feeder of graph.feeders(node)) on.add(feeder);
  }
  return on;
}

function lacksTarget(node: GraphNode, tally: ThinkTally): boolean {
  return (
    !tally.aimed.has(node.id) && Object.values(definitionOf(node)?.inputs ?? {}).some(({ kind }) => kind === 'target')
  );
}

/** An avoiding node that sees things, and finds none in its way, is doing its job. */
function isOnGuard(node: GraphNode, tally: ThinkTally): boolean {
  return definitionOf(node)?.category === 'avoid' && tally.saw.has(node.id) && !tally.gave.has(node.id);
}

function whyIdle(node: GraphNode, tally: ThinkTally): string {
  if (tally.gave.has(node.id)) return 'Its force never reaches the Mover: a Priority or Budget always prefers another.';
  return lacksTarget(node, tally)
    ? 'It never has a target. Check what is wired into it, and the groups and radius of a Nearest.'
    : 'Its force is zero for the whole run. Nothing may ever come within its range.';
}

function idle(graph: BrainGraph, tally: ThinkTally, project: Project): NodeHint[] {
  return [...switchedOn(graph)]
    .filter((node) => isBehaviour(node) && !node.muted && tally.traced.has(node.id) && !tally.counted.has(node.id))
    .filter((node) => !isOnGuard(node, tally))
    .filter((node) => !waitsForPlayer(project, graph, node, lacksTarget(node, tally)))
    .map((node) => ({ kind: 'idle', node: node.id, text: whyIdle(node, tally) }));
}

/** A flock rule is left out, because a balance with the others is what gives a flock its spacing. */
function cancelling(graph: BrainGraph, tally: ThinkTally): NodeHint[] {
  const isFlockRule = (id: string): boolean => definitionOf(graph.node(id))?.category === 'flock';
  return [...tally.cancelled]
    .filter(([pair, count]) => count >= OFTEN.cancelling * tally.thinks && !pair.split(' ').some(isFlockRule))
    .map(([pair, count]) => {
      const [node = '', other = ''] = pair.split(' ');
      const text = `It and ${quote(titleOf(graph.node(other)!))} cancel each other ${percent(count, tally)} of the time. Change one weight, or put them under a Priority.`;
      return { kind: 'cancelling', node, text };
    });
}

function clipped({ mover }: BrainGraph, tally: ThinkTally): NodeHint[] {
  if (!mover || tally.clipped < OFTEN.clipped * tally.thinks) return [];
  const text = `The steering is over the max force ${percent(tally.clipped, tally)} of the time, so only the ratios of the weights matter. Lower them all, or raise the max force.`;
  return [{ kind: 'clipped', node: mover.id, text }];
}

function settings(graph: BrainGraph, tally: ThinkTally, unit: string): NodeHint[] {
  const on = switchedOn(graph);
  return [...tally.diagnostics.values()]
    .filter(({ node, count }) => count >= OFTEN.setting * tally.thinks && on.has(graph.node(ownerOf(node))!))
    .map(({ node, text, lengths }) => {
      const left = [...lengths];
      return {
        kind: 'setting',
        node: ownerOf(node),
        text: text.replaceAll('{}', () => `${roughly(left.shift() ?? 0)} ${unit}`),
      };
    });
}

function hintsFor(brain: Brain, tally: ThinkTally | undefined, world: ProjectWorld): Hint[] {
  const graph = BrainGraph.of(brain);
  const ofRun = tally?.thinks
    ? [
        ...idle(graph, tally, world.plan.project),
        ...cancelling(graph, tally),
        ...clipped(graph, tally),
        ...settings(graph, tally, world.scene.unit),
      ]
    : [];
  return [...unconnected(graph), ...ofRun].map((hint) => ({ ...hint, brain: brain.id }));
}

function rowsToRead({ groupRows, steps, tables }: ProjectWorld): number[] {
  return groupRows.flatMap(({ first, end }, group) => {
    // Each is read for as long as it takes to think once.
    const turn = Math.floor(steps / tables.groups.thinkEvery[group]!) * READ_PER_STEP;
    return Array.from(
      { length: Math.min(READ_PER_STEP, end - first) },
      (_, at) => first + ((turn + at) % (end - first)),
    );
  });
}

/** Runs the project as Trail mode does, with no input. */
export function* findHints(project: Project, group: number): Study<Hint[]> {
  const world = new World(planChecked(project));
  const progress = new Progress(world, trailPlan(project, group));
  const probe = new Probe(world, everything);

  const tallies = new Map(world.groups.map(({ brain }) => [brain.id, new ThinkTally()]));
  const leaders = leadersOf(world);
  const brains = [...new Map(world.groups.map(({ brain }) => [brain.id, brain])).values()];
  const stateTallies = brains.flatMap(({ id, machines }) =>
    machines.map((machine) => new StateTally(world, id, machine)),
  );
  const nothingYet = (): Hint[] => [];
  while (!progress.finished) {
    world.prepare();
    const groupOf = world.tables.agents.group;
    for (const row of [...rowsToRead(world), ...leaders.flatMap((leader) => leader.nearestFollower())]) {
      const thought = progress.arrivalAt(row) ? undefined : probe.read(row);
      if (thought) tallies.get(world.groups[groupOf[row]!]!.brain.id)!.add(thought, groupOf);
    }
    world.step();
    progress.note();
    for (const tally of stateTallies) tally.note();
    yield nothingYet;
  }
  const ofBrains = (linked(project).brains ?? []).flatMap((brain) => hintsFor(brain, tallies.get(brain.id), world));
  const mayWait = takesInput(project);
  const ofStates = stateTallies.flatMap((tally) =>
    tally.hints(mayWait).map((hint): Hint => ({ ...hint, kind: 'state', brain: tally.brain })),
  );
  return [...ofBrains, ...ofStates, ...unsensedLeaderHints(world, leaders, tallies)];
}
