import { catalogue, definitionOf } from '../nodes/catalogue.ts';
import { checkInput, type Surroundings } from './check-input.ts';
import { own, type Path } from './json.ts';
import { error, type Finding, warning } from './problem.ts';
import type { GraphNode } from './project.ts';
import { quote, suggest } from './wording.ts';

const nodeTypes = catalogue.map(({ type }) => type);

function* checkNode(node: GraphNode, path: Path, around: Surroundings): Generator<Finding> {
  const definition = definitionOf(node.type);
  if (!definition) {
    yield error([...path, 'type'], `There is no node type ${quote(node.type)}.${suggest(node.type, nodeTypes)}`);
    return;
  }
  for (const [name, value] of Object.entries(node.inputs ?? {})) {
    if (value === undefined) continue;
    const spec = own(definition.inputs, name);
    const inputPath = [...path, 'inputs', name];
    if (spec) {
      yield* checkInput(value, spec, inputPath, around);
    } else {
      const hint = suggest(name, Object.keys(definition.inputs));
      yield warning(inputPath, `${definition.title} has no input ${quote(name)}, so it has no effect.${hint}`);
    }
  }
}

/** Checks the brain at `path`: these nodes and all that feeds them, and that it has one Mover. */
export function checkBrain(roots: readonly GraphNode[], path: Path, around: Surroundings): Finding[] {
  const { graph } = around;
  const pathOf = (node: GraphNode): Path => [...path, 'nodes', graph.indexOf(node.id)];
  const findings: Finding[] = [];

  if (!graph.mover) findings.push(error(path, 'It has no Mover, the node of type "output" that takes its steering.'));
  for (const node of graph.nodes) {
    if (node.type === 'output' && node !== graph.mover) {
      findings.push(error(pathOf(node), 'A brain has one Mover, and this is a second.'));
    }
  }
  const nodes = graph.upstream(roots, (node, feeder) => {
    const through = feeder === node ? 'itself' : `${quote(feeder.id)}, which it also feeds`;
    findings.push(error(pathOf(node), `Its wires make a cycle: it is fed by ${through}.`));
  });
  return findings.concat(nodes.flatMap((node) => [...checkNode(node, pathOf(node), around)]));
}
