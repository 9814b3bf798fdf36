// Converts a fragment to the scale of the scene that it is pasted into.
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { followsScale } from '../../scene/quantity.ts';
import { isRecord, own, valueAt, withValueAt } from '../../values/json.ts';
import { differences } from '../address/differences.ts';
import { overlay } from '../address/presets.ts';
import { scaledBy } from '../level/shapes.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { wiresInto } from '../model/wires.ts';
import { linked } from '../subgraphs/link.ts';
import { isUse, Subgraphs } from '../subgraphs/uses.ts';

const PARAMETER_DEFAULTS = ['value', 'min', 'max'];

/** The numbers of an Input or a Parameter have no unit of their own, and take that of what they are wired to. */
class Lengths {
  private readonly subgraphs: Subgraphs;
  /** For each brain, the ids of its nodes that are wired into a length. */
  private readonly feeding = new Map<Brain | undefined, ReadonlySet<string>>();

  constructor(project: Project) {
    this.subgraphs = new Subgraphs(project);
    for (const brain of this.subgraphs.within(project.brains ?? [])) {
      const intoLengths = (brain.nodes ?? []).flatMap((node) =>
        wiresInto(node).filter(({ to }) => this.isLength(brain, node, to.input)),
      );
      this.feeding.set(brain, new Set(intoLengths.map(({ from }) => from.node)));
    }
  }

  isLength(brain: Brain, node: GraphNode, input: string): boolean {
    const spec = own(definitionOf(node)?.inputs, input);
    if (spec?.kind !== 'number') return spec?.kind === 'vector' || spec?.kind === 'vectors' || spec?.kind === 'target';
    if (roleOf(node) === 'inlet' || roleOf(node) === 'parameter') return this.feeding.get(brain)?.has(node.id) === true;
    if (isUse(node)) return this.feeding.get(this.subgraphs.of(node))?.has(input) === true;
    return followsScale(spec.quantity);
  }
}

function scaledInput(value: unknown, ratio: number): unknown {
  if (Array.isArray(value)) return value.map((item) => scaledInput(item, ratio));
  if (!isRecord(value)) return scaledBy(value, ratio);
  return value.unwired === undefined ? value : { ...value, unwired: scaledBy(value.unwired, ratio) };
}

/** A Parameter's defaults do not follow the scale, so one that is a length must have them written out. */
function writtenInputs(node: GraphNode): Record<string, unknown> {
  const specs = definitionOf(node)?.inputs;
  const defaults = PARAMETER_DEFAULTS.map((name) => [name, valueAt(specs, [name, 'default'])]);
  return { ...(roleOf(node) === 'parameter' && Object.fromEntries(defaults)), ...node.inputs };
}

function withBrainsScaled(written: Project, ratio: number): Project {
  const project = linked(written);
  const lengths = new Lengths(project);
  const scaledNode = (brain: Brain, node: GraphNode): GraphNode =>
    Object.entries(writtenInputs(node))
      .filter(([input]) => lengths.isLength(brain, node, input))
      .reduce((edited, [input, value]) => withValueAt(edited, ['inputs', input], scaledInput(value, ratio)), node);
  const brains = project.brains?.map((brain) => ({
    ...brain,
    nodes: brain.nodes?.map((node) => scaledNode(brain, node)),
  }));
  return linked({ ...project, brains });
}

/** Its brains, and their values in its presets, with every length, speed and force multiplied. */
export function withLengthsScaled(fragment: Project, ratio: number): Project {
  if (ratio === 1) return fragment;
  const scaled = withBrainsScaled(fragment, ratio);
  const presets = fragment.presets?.map((preset) => {
    const shown = withBrainsScaled(overlay(fragment, preset).project, ratio);
    const values = Array.from(differences(scaled, shown), ({ address, edited }) => [address, edited ?? null]);
    return { ...preset, set: Object.fromEntries(values) };
  });
  return { ...scaled, presets };
}

/** Whether it has nodes whose numbers may be lengths, though nothing says so. */
export function hasUnitlessNumbers({ brains = [] }: Project): boolean {
  const isUnitless = (node: GraphNode): boolean =>
    Object.values(definitionOf(node)?.inputs ?? {}).some(
      (spec) => spec.kind === 'number' && spec.quantity === 'plain',
    ) && ['maths', 'memory'].includes(definitionOf(node)?.category ?? '');
  return brains.some(({ nodes }) => nodes?.some(isUnitless));
}
