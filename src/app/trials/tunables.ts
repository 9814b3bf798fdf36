// The numbers that a sweep or a tuning can be asked to change.

import { namesOf } from '../../editor/canvas/brain-view.ts';
import { refusalOf } from '../../graph/address/presets.ts';
import { type Range, rangeOf } from '../../graph/address/ranges.ts';
import { resolveAddress } from '../../graph/address/resolve-address.ts';
import { variedBy } from '../../graph/address/waiting-values.ts';
import { isWired } from '../../graph/edit/brain-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { hasOutcomes } from '../../graph/model/trials.ts';
import { Subgraphs } from '../../graph/subgraphs/uses.ts';
import type { Vector } from '../../math/vector.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import type { NumberInput } from '../../nodes/input.ts';
import { type FullGroup, fullScene } from '../../scene/defaults.ts';
import type { Quantity } from '../../scene/quantity.ts';
import { isPlaceable } from '../../scene/spawning.ts';
import { tidyNumber } from '../../ui/fields/number-text.ts';
import type { ShownTrial } from './trial-state.ts';

export interface Tunable {
  readonly address: string;
  readonly label: string;
  readonly quantity: Quantity;
  /** The range that it gets when it is ticked. */
  readonly usual: Vector;
  /** A weight or a parameter. */
  readonly isMain?: boolean;
}

const WEIGHTS: Vector = [0, 10];
const BODY = [
  ['maxSpeed', 'max speed', 'speed'],
  ['maxForce', 'max force', 'force'],
  ['mass', 'mass', 'plain'],
] as const;
const PROP_BODY = [['radius', 'radius', 'length']] as const;

function around(value: number, { min = -Infinity, max = Infinity }: Partial<NumberInput> = {}): Vector {
  const ends = value === 0 ? [0, 1] : [value / 2, value * 2].sort((first, second) => first - second);
  return ends.map((end) => tidyNumber(Math.max(min, Math.min(max, end)))) as Vector;
}

function ofNode(project: Project, brain: Brain, node: GraphNode, name: string): Tunable[] {
  const numberAt = (input: string): number => Number(resolveAddress(project, `${brain.id}.${node.id}.${input}`).value);
  if (roleOf(node) === 'parameter')
    return [
      {
        address: `${brain.id}.${node.id}`,
        label: name,
        quantity: 'plain',
        usual: [numberAt('min'), numberAt('max')],
        isMain: true,
      },
    ];
  return Object.entries(definitionOf(node)?.inputs ?? {}).flatMap(([input, spec]): Tunable[] => {
    if (spec.kind !== 'number' || isWired(node, input) || !Number.isFinite(numberAt(input))) return [];
    const [address, isMain] = [`${brain.id}.${node.id}.${input}`, roleOf(node) === 'weight'];
    const label = isMain ? name : `${name}: ${spec.label.toLowerCase()}`;
    return [
      { address, label, quantity: spec.quantity, usual: isMain ? WEIGHTS : around(numberAt(input), spec), isMain },
    ];
  });
}

/** A spawner's size and pace. A wave of none would leave nobody to measure. */
function ofSpawners({ id, spawners }: FullGroup): Tunable[] {
  return spawners.flatMap(({ count, every }, index): Tunable[] => {
    const [address, name] = [`scene.groups.${id}.spawners.${index}`, spawners.length > 1 ? `${id} ${index + 1}` : id];
    const sizes: Vector = [Math.max(1, Math.floor(count / 2)), Math.max(2, 2 * count)];
    return [
      { address: `${address}.count`, label: `${name}: wave size`, quantity: 'count', usual: sizes },
      { address: `${address}.every`, label: `${name}: wave every`, quantity: 'seconds', usual: around(every) },
    ];
  });
}

function ofBody(group: FullGroup): Tunable[] {
  return (isPlaceable(group) ? PROP_BODY : BODY).map(([field, label, quantity]) => ({
    address: `scene.groups.${group.id}.${field}`,
    label: `${group.id}: ${label}`,
    quantity,
    usual: around(group[field]),
  }));
}

/** Those of the measured groups and their brains, every group's where outcomes depend on others, and any others that the trial names. */
export function tunablesOf({ project, trial }: ShownTrial): Tunable[] {
  const groups = fullScene(project).groups.filter(({ id }) => [trial.group].flat().includes(id));
  const brains = new Subgraphs(project).within(
    project.brains?.filter(({ id }) => groups.some(({ brain }) => brain === id)) ?? [],
  );
  const ofBrains = brains.flatMap((brain) => {
    const [names, prefix] = [namesOf(brain), brains.length > 1 ? `${brain.label ?? brain.id}: ` : ''];
    return BrainGraph.of(brain)
      .inUse()
      .flatMap((node) => ofNode(project, brain, node, prefix + names.get(node.id)));
  });
  const dependsOnOthers = hasOutcomes(project);
  const ofGroups = (dependsOnOthers ? fullScene(project).groups : groups).flatMap((group) => [
    ...ofSpawners(group),
    ...ofBody(group),
  ]);
  const ofNodes = [...ofBrains.filter(({ isMain }) => isMain), ...ofBrains.filter(({ isMain }) => !isMain)];
  const listed = dependsOnOthers ? [...ofGroups, ...ofNodes] : [...ofNodes, ...ofGroups];
  const others = variedBy(project, trial).filter(([address]) => !listed.some((one) => one.address === address));
  return [
    ...listed,
    ...others.map(([address, usual]): Tunable => ({ address, label: address, quantity: 'plain', usual })),
  ];
}

export type NamedRange = Range & { readonly label: string };

/** The ticked ones, or else what is wrong with one. */
export function rangesOf({ project, trial }: ShownTrial, tunables: readonly Tunable[]): NamedRange[] | string {
  const ranges: NamedRange[] = [];
  for (const { address, label } of tunables) {
    const range = trial.vary?.[address];
    const refusal = range && refusalOf(() => ranges.push({ ...rangeOf(project, address, range), label }));
    if (refusal) return refusal.replace(`"${address}"`, label);
  }
  return ranges;
}
