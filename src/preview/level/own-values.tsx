// What the selected agent has of its own: its places for targets, its points for paths, and its values for parameters.
import type { ReactNode } from 'react';
import { resolveAddress } from '../../graph/address/resolve-address.ts';
import { withOwnValue } from '../../graph/level/items.ts';
import { mapped } from '../../graph/level/shapes.ts';
import type { GraphNode, Project } from '../../graph/model/project.ts';
import { expandedBrain } from '../../graph/subgraphs/expand.ts';
import type { Vector } from '../../math/vector.ts';
import { definitionOf, isParameter, roleOf } from '../../nodes/catalogue.ts';
import { fullScene } from '../../scene/defaults.ts';
import { type ListedAgent, OWN_KINDS, type OwnKind } from '../../scene/scene.ts';
import { editBase, type ProjectEdit, useDocument } from '../../state/document.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { toolSize } from '../../state/level.ts';
import { useScene } from '../../state/use-scene.ts';
import { valueEditor } from '../../state/value-editor.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { own, type Path, valueAt } from '../../values/json.ts';

/** Something that an agent can have its own of, and what that starts as. */
interface Choice {
  readonly kind: OwnKind;
  readonly id: string;
  readonly first: unknown;
}

const HELP: Record<OwnKind, string> = {
  paths: 'Gives this agent its own points for the path. Click on them to change them.',
  targets: 'Gives this agent its own place for the target. Drag its ring there.',
  parameters: 'Gives this agent its own value of the parameter.',
};

function namedBy(nodes: readonly GraphNode[], kind: 'path' | 'targetName'): Set<unknown> {
  const namesIn = (node: GraphNode): unknown[] =>
    Object.entries(definitionOf(node)?.inputs ?? {}).flatMap(([name, spec]) =>
      spec.kind === kind ? [own(node.inputs, name)] : [],
    );
  return new Set(nodes.flatMap(namesIn));
}

/** Those that its brain uses, and any others that it has. A path or a target starts beside the agent. */
function choicesFor(project: Project, groupIndex: number, agent: ListedAgent): Choice[] {
  const { paths, targets, groups } = fullScene(project);
  const brainId = groups[groupIndex]!.brain;
  const nodes = expandedBrain(project, brainId)?.nodes ?? [];
  const [usedPaths, usedTargets] = [namedBy(nodes, 'path'), namedBy(nodes, 'targetName')];
  const beside = mapped({ position: agent.position }, 1, [2 * toolSize('grid'), 0]).position;
  const moved = (points: Vector[]): Vector[] =>
    mapped({ points }, 1, [beside[0] - points[0]![0], beside[1] - points[0]![1]]).points;
  const sharedValue = (node: GraphNode): unknown =>
    roleOf(node) === 'vectorParameter' ? beside : resolveAddress(project, `${brainId}.${node.id}`).value;
  const offered: Choice[] = [
    ...paths
      .filter(({ id }) => usedPaths.has(id))
      .map(({ id, points }): Choice => ({ kind: 'paths', id, first: moved(points) })),
    ...targets
      .filter(({ id }) => usedTargets.has(id))
      .map(({ id }): Choice => ({ kind: 'targets', id, first: beside })),
    ...nodes.filter(isParameter).map((node): Choice => ({ kind: 'parameters', id: node.id, first: sharedValue(node) })),
  ];
  const others = OWN_KINDS.flatMap((kind) =>
    Object.entries(agent[kind] ?? {}).map(([id, first]): Choice => ({ kind, id, first })),
  );
  return [
    ...offered,
    ...others.filter((other) => !offered.some(({ kind, id }) => kind === other.kind && id === other.id)),
  ];
}

function ParameterFields({ path, value }: { readonly path: Path; readonly value: number | Vector }): ReactNode {
  const scene = useScene();
  const parts = [value].flat();
  return (Array.isArray(value) ? ['X', 'Y'] : ['Value']).map((label, axis) => {
    const changeTo =
      (part: number): ProjectEdit =>
      (project) =>
        withOwnValue(project, path, Array.isArray(value) ? value.with(axis, part) : part);
    return (
      <NumberField
        key={label}
        label={label}
        value={parts[axis]!}
        {...fieldMeasure('plain', scene)}
        {...valueEditor(changeTo)}
        onChange={(typed = parts[axis]!) => editBase(changeTo(typed))}
      />
    );
  });
}

function OwnChoice({
  kind,
  id,
  first,
  agent,
  agentPath,
}: Choice & { readonly agent: ListedAgent; readonly agentPath: Path }): ReactNode {
  const path = [...agentPath, kind, id];
  const parameter = kind === 'parameters' ? own(agent.parameters, id) : undefined;
  return (
    <span className="own-value">
      <CheckField
        label={id}
        help={HELP[kind]}
        checked={own<unknown>(agent[kind], id) !== undefined}
        onChange={(isOwn) => editBase((base) => withOwnValue(base, path, isOwn ? first : undefined))}
      />
      {parameter !== undefined && <ParameterFields path={path} value={parameter} />}
    </span>
  );
}

/** It is empty if there is nothing that the agent could have. */
export function OwnValues({ agentPath }: { readonly agentPath: Path }): ReactNode {
  const project = useDocument((state) => state.project);
  const agent = valueAt(project, agentPath) as ListedAgent;
  const choices = choicesFor(project, Number(agentPath[2]), agent);
  return (
    <>
      {choices.length > 0 && <span className="soft">Has its own</span>}
      {choices.map((choice) => (
        <OwnChoice key={`${choice.kind} ${choice.id}`} {...choice} agent={agent} agentPath={agentPath} />
      ))}
    </>
  );
}
