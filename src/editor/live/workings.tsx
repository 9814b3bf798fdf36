// A node's formula, with the inspected agent's present numbers.
import type { ReactNode } from 'react';
import type { Thought } from '../../compiler/probe/views.ts';
import type { GraphNode } from '../../graph/model/project.ts';
import { lengthOf, minus, type Vector } from '../../math/vector.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { useReadout } from '../../state/readout.ts';
import { roughly } from '../../values/wording.ts';
import { pairText } from './port-value.tsx';

type Row = readonly [name: string, value: number | Vector | undefined, symbol?: string];

/** The formula is written for the reference, in Markdown: code between backticks, and now and then a link. */
function Formula({ text }: { readonly text: string }): ReactNode {
  const parts = text.replace(/\[(.*?)\]\(.*?\)/g, '$1').matchAll(/`([^`]*)`|[^`]+/g);
  return <p>{Array.from(parts, ({ 0: words, 1: code, index }) => (code ? <code key={index}>{code}</code> : words))}</p>;
}

function rowsFor(thought: Thought, { id, type }: GraphNode): Row[] {
  const { velocity, maxSpeed, maxForce, steering, shares, gains, nodes } = thought;
  if (roleOf({ type }) === 'mover')
    return [
      ['Steering', steering],
      ['Max force', maxForce],
      ['Velocity', velocity],
    ];
  const { outputs, target, desired } = nodes.get(id) ?? {};
  const force = outputs?.get('force');
  if (force?.type !== 'vector') return [];
  const gives: Row[] = [
    ['Force', force.value],
    ['Later weights', gains.get(id)],
    ['Its share', shares.get(id)],
  ];
  if (!desired) return gives;
  const aim: Row[] = target?.exists ? [['To the target', target.offset, 'r']] : [];
  const triangle: Row[] =
    lengthOf(force.value) > 0
      ? [
          ['Desired', desired],
          ['Difference', minus(desired, velocity)],
        ]
      : [];
  return [['Max speed', maxSpeed, 'V'], ['Velocity', velocity, 'v'], ...aim, ...triangle, ...gives];
}

export function Workings({ node }: { readonly node: GraphNode }): ReactNode {
  const thought = useReadout((readout) => readout.thought);
  const formula = definitionOf(node)?.formula;
  if (!formula || !thought?.nodes.has(node.id)) return null;
  return (
    <section className="workings" aria-label="Right now">
      <dl>
        {rowsFor(thought, node).map(
          ([name, value, symbol]) =>
            value !== undefined && (
              <div key={name}>
                <dt>
                  {name} {symbol && <code>{symbol}</code>}
                </dt>
                <dd>
                  {typeof value !== 'number' && <span className="soft">{pairText(value)}</span>}{' '}
                  {roughly(typeof value === 'number' ? value : lengthOf(value))}
                </dd>
              </div>
            ),
        )}
      </dl>
      <details>
        <summary>Formula</summary>
        <Formula text={formula} />
      </details>
    </section>
  );
}
