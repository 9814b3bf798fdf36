// The node reference, made from the catalogue. `npm run generate` writes it to docs/nodes.md.
import { CATEGORY_TITLES, catalogue } from '../src/nodes/catalogue.ts';
import type { NodeDefinition } from '../src/nodes/define-node.ts';
import type { InputSpec } from '../src/nodes/input.ts';
import { unitOf } from '../src/scene/quantity.ts';

const INTRODUCTION = `# Nodes

<!-- Made from the catalogue by npm run generate. -->

Every behaviour gives a \`force\` on the scale of the max speed, so that weights compare. A behaviour whose target is
unwired or absent gives zero. Every node that reaches the Mover advances once in a think, however many wires leave it
and whichever branch is chosen. Defaults are in pixels, and follow the scene's scale.

A muted behaviour or sense gives nothing, a muted Mover does not steer, and any other muted node passes on its first
input of the output's type. Beside a vector, a number stands for both components. In a file, a vector given for a target is a point standing still, and a target wired to a vector gives its
position. A yes or no wired to a number is 1 or 0.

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
