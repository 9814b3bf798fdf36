import { definitionOf, knownDefinitions, roleOf } from '../../nodes/catalogue.ts';
import { own, type Path } from '../../values/json.ts';
import { quote, suggest } from '../../values/wording.ts';
import { placeRefusal } from '../edit/brain-edits.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { carriesVector } from '../model/minds.ts';
import { PerItemValues } from '../model/per-item.ts';
import { PortTypes } from '../model/port-types.ts';
import { aside, error, type Finding, warning } from '../model/problem.ts';
import type { Brain, GraphNode } from '../model/project.ts';
import { ownerOf } from '../subgraphs/expand.ts';
import { isUse } from '../subgraphs/uses.ts';
import { checkChart } from './check-chart.ts';
import { checkInput, type Surroundings } from './check-input.ts';

function whyUnknown(node: GraphNode, path: Path, { names }: Surroundings): Finding {
  if (isUse(node)) {
    const cause =
      names.subgraphs.fault(node.subgraph) ??
      `The subgraph ${quote(node.subgraph)} contains itself, through this node.`;
    return error([...path, 'type'], cause);
  }
  const hint = suggest(
    node.type,
    knownDefinitions().map(({ type }) => type),
  );
  return error([...path, 'type'], `There is no node type ${quote(node.type)}.${hint}`);
}

function* checkNode(node: GraphNode, path: Path, around: Surroundings): Generator<Finding> {
  const definition = definitionOf(node);
  if (!definition) {
    yield whyUnknown(node, path, around);
    return;
  }
  for (const [name, value] of Object.entries(node.inputs ?? {})) {
    if (value === undefined) continue;
    const spec = own(definition.inputs, name);
    const inputPath = [...path, 'inputs', name];
    if (spec?.kind === 'chart') {
      yield* checkChart(node, name, inputPath);
    } else if (spec) {
      yield* checkInput(value, spec, inputPath, around);
    } else {
      const hint = suggest(name, Object.keys(definition.inputs));
      yield warning(inputPath, `${definition.title} has no input ${quote(name)}, so it has no effect.${hint}`);
    }
  }
  const isVector =
    definition.inputs.signal?.kind === 'signalName'
      ? carriesVector(around.names.project, node.inputs?.signal)
      : undefined;
  if (isVector !== undefined && isVector !== (node.inputs?.type === 'vector'))
    yield warning(
      [...path, 'inputs', 'type'],
      `That signal is ${isVector ? 'a vector' : 'a number'}, so set Holds to that.`,
    );
  const fault = definition.check?.(node.inputs ?? {}, PortTypes.of(around.graph).ofInputs(node));
  if (fault) yield { severity: fault.severity, path: [...path, 'inputs', fault.input], cause: fault.cause };
}

/** Checks the nodes of the brain at `path`, and that it has one Mover unless it is a subgraph. */
export function checkBrain(brain: Brain, path: Path, around: Surroundings): Finding[] {
  const { graph } = around;
  const pathOf = (node: GraphNode): Path => [...path, 'nodes', graph.indexOf(node.id)];
  const findings: Finding[] = [];

  if (!graph.mover && !brain.subgraph)
    findings.push(error(path, 'It has no Mover, the node of type "output" that takes its steering.'));
  for (const node of graph.nodes) {
    const isSecond = roleOf(node) === 'mover' && node !== graph.mover;
    const refusal = isSecond ? 'A brain has one Mover, and this is a second.' : placeRefusal(brain, node.type);
    if (refusal) findings.push(error(pathOf(node), refusal));
  }
  const inUse = new Set(graph.inUse());
  const at = (node: GraphNode, finding: Finding): Finding => (inUse.has(node) ? finding : aside(finding));
  const nodes = graph.upstream(graph.nodes, (node, feeder) => {
    const through = feeder === node ? 'itself' : `${quote(feeder.id)}, which it also feeds`;
    const cause = `Its wires make a cycle: it is fed by ${through}. Only a Previous node may close a loop.`;
    findings.push(at(node, error(pathOf(node), cause)));
  });
  return findings.concat(
    nodes.flatMap((node) => Array.from(checkNode(node, pathOf(node), around), (finding) => at(node, finding))),
  );
}

/** Checks the values for each item, which can cross into subgraphs. What is wrong inside a use is reported on it. */
export function* checkPerItem(written: BrainGraph, expanded: Brain, path: Path): Generator<Finding> {
  const graph = BrainGraph.of(expanded);
  const values = PerItemValues.of(graph);
  // A subgraph's own misuses stop a run only where they show in a brain that reaches them.
  const inUse = new Set(values.misuses.length > 0 && !expanded.subgraph ? graph.inUse().map(({ id }) => id) : []);
  for (const { to, cause } of values.misuses) {
    const isAside = !inUse.has(to.node);
    const nodePath = [...path, 'nodes', written.indexOf(ownerOf(to.node))];
    const input = to.index === undefined ? [to.input] : [to.input, to.index];
    if (to.node === ownerOf(to.node))
      yield { ...error([...nodePath, 'inputs', ...input], cause), isOnWire: true, isAside };
    else
      yield {
        ...error(nodePath, `Inside it, at ${quote(to.node.slice(ownerOf(to.node).length + 1))}: ${cause}`),
        isAside,
      };
  }
  if (expanded.subgraph) return;
  for (const node of written.inUse()) {
    if (definitionOf(node)?.perItem === 'reduce' && !node.muted && values.entering(node).length === 0)
      yield warning(
        [...path, 'nodes', written.indexOf(node.id)],
        'Nothing here comes from an Each neighbour or an Each obstacle, so it gives zero.',
      );
  }
}
