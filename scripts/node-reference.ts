// The node reference, made from the catalogue. `npm run generate` writes it to docs/nodes.md.
import { CATEGORY_TITLES, catalogue } from '../src/nodes/catalogue.ts';
import type { NodeDefinition } from '../src/nodes/define-node.ts';
import type { InputSpec } from '../src/nodes/input.ts';
import { unitOf } from '../src/scene/quantity.ts';

const INTRODUCTION = `# Nodes

<!-- Made from the catalogue by npm run generate. -->

This page lists every node, in the order of the editor's palette. Each entry gives the node's inputs and their defaults,
its \`type\` in [a project file](file-format.md), its outputs, and the formula for its result.

Defaults are in pixels, and are converted by the scene's scale. A **think** is one run of a brain for one agent.

## Rules for all nodes

- Every behaviour outputs a \`force\` on the scale of the agent's max speed, so the weights of different behaviours can be
  compared. A behaviour gives zero if its target is not wired or does not exist.
- Every node that leads to the Mover is updated once in each think, however many wires leave it and whichever branch of a
  choice is taken. [States](states.md#which-nodes-run) are the exception.
- A muted behaviour or sense gives nothing, and a muted Mover does not steer. Any other muted node passes on its first
  input that has the same type as its output.

Some values are converted when they meet an input of another type:

| Value | Where it is used | What it becomes |
|---|---|---|
| A number | Together with a vector | A vector with that number as both components |
| A vector in a file | As a target | A point that stands still |
| A target | Wired to a vector | The target's position |
| A yes or no | Wired to a number | 1 or 0 |

## Symbols in the formulas

| Symbol | Meaning |
|---|---|
| \`V\`, \`v\` | The agent's max speed, and its velocity |
| \`heading\`, \`side\` | The unit vectors ahead of it, and to its right |
| \`r\`, \`d\`, \`u\` | The offset to the target, its length, and the target's velocity |
| \`o\`, \`dj\`, \`vj\`, \`w\` | A neighbour's offset, distance and velocity, and its group's influence |
| \`unit(0)\`, \`x / 0\` | Zero |
| tracks a velocity | \`limit((desired - v) * mass / 0.15, 2 * V)\`, with the time between thinks in place of 0.15 s if that is longer |
| keeps station on a point | Tracks the point's velocity, plus the fastest approach from which it can still stop there |`;

const TAKES: Record<InputSpec['kind'], string> = {
  number: 'number',
  boolean: 'yes or no',
  choice: 'one of',
  formula: 'text',
  chart: 'a list',
  stateName: "a state's id",
  signalName: "a Signal node's id",
  curve: 'list of points',
  color: 'a colour such as `"#e03131"`',
  anything: 'any wire',
  vector: 'vector',
  vectors: 'list of vectors',
  target: 'target',
  neighbours: 'neighbours',
  targetName: "a target's id",
  path: "a path's id",
  field: "a flow field's id",
  groups: 'a group\'s id, a list of them, or `"*"`',
};

function describeKind(spec: InputSpec): string {
  if (spec.kind === 'choice') return `${TAKES.choice} ${spec.options.map((option) => `\`${option}\``).join(', ')}`;
  return spec.kind === 'number' && spec.orVector ? 'number or vector' : TAKES[spec.kind];
}

function describeDefault(spec: InputSpec): string {
  if (spec.kind === 'boolean') return String(spec.default);
  if (spec.kind === 'choice') return `\`${spec.options[0]}\``;
  if (spec.kind !== 'number') return '';
  return spec.default === Infinity
    ? 'no limit'
    : `${spec.default} ${unitOf(spec.quantity, 'px')}`.trim().replace(' °', '°');
}

function inputTable(inputs: NodeDefinition['inputs']): string | undefined {
  const rows = Object.entries(inputs).map(
    ([name, spec]) => `| \`${name}\` | ${describeKind(spec)} | ${describeDefault(spec)} | ${spec.help} |`,
  );
  return rows.length > 0
    ? ['| Input | Takes | Default | Meaning |', '|---|---|---|---|', ...rows].join('\n')
    : undefined;
}

function describeNode({ type, title, synonyms, summary, formula, guides, inputs, outputs }: NodeDefinition): string[] {
  const given = Object.entries(outputs).map(
    ([name, port]) => `\`${name}\` (${port === 'value' ? 'by its inputs' : port})`,
  );
  const facts = [
    `- Type: \`${type}\``,
    `- Also found as: ${synonyms?.join(', ')}`,
    given.length > 0 && `- Outputs: ${given.join(', ')}`,
    `- Result: ${formula}`,
    guides && `- Guides: ${guides}`,
  ];
  return [`### ${title}`, summary, inputTable(inputs) ?? [], facts.filter(Boolean).join('\n')].flat();
}

export function nodeReference(): string {
  const sections = Object.entries(CATEGORY_TITLES).flatMap(([category, title]) => [
    `## ${title}`,
    ...catalogue.filter((definition) => definition.category === category).flatMap(describeNode),
  ]);
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}
