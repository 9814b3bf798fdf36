// The numbers on a brain's nodes, as the fields of an export's settings.
import type { ConstantAddress } from '../../expr/term.ts';
import type { BrainPlan, PlannedNode } from '../../plan/plan.ts';
import { unitOf } from '../../scene/quantity.ts';
import { own } from '../../values/json.ts';
import { commentText, Names } from '../names.ts';

interface Setting {
  readonly name: string;
  readonly value: number;
  readonly comment: string;
}

function keyOf(brainId: string, { node, input, within }: ConstantAddress): string {
  return [brainId, node, input, ...within].join(' ');
}

function wordsFor({ node, input, within }: ConstantAddress): (string | number)[] {
  const parts = within.map((part, depth) => (depth === within.length - 1 ? ['x', 'y'][part]! : part + 1));
  const isSaidTwice = input === 'weight' && /.Weight\d*$/.test(node);
  return isSaidTwice ? [node] : [node, input, ...parts];
}

function commentFor({ label, inputs }: PlannedNode, input: string, unit: string): string {
  const spec = own(inputs, input);
  const measure = spec?.quantity ? unitOf(spec.quantity, unit) : '';
  const help = `${spec?.label ?? input}${measure && ` (${measure})`}: ${spec?.help ?? ''}`;
  return commentText(label ? `"${label}". ${help}` : help);
}

export class Settings {
  private readonly byKey = new Map<string, Setting>();
  private readonly names = new Names();

  /** With `namesBrain`, each name begins with its brain's id. */
  constructor(brains: readonly BrainPlan[], unit: string, namesBrain: boolean) {
    for (const brain of brains) {
      const nodes = new Map(brain.nodes.map((node) => [node.id, node]));
      const ranks = new Map(brain.origins().order.map((id, rank) => [id, rank]));
      const constants = [...brain.think.constants.entries()].sort(
        ([, first], [, second]) => ranks.get(first.node)! - ranks.get(second.node)!,
      );
      for (const [index, address] of constants) {
        this.byKey.set(keyOf(brain.id, address), {
          name: this.names.take(...(namesBrain ? [brain.id] : []), ...wordsFor(address)),
          value: brain.constants[index]!,
          comment: commentFor(nodes.get(address.node)!, address.input, unit),
        });
      }
    }
  }

  /** Brain by brain, in the order of their nodes. */
  get all(): Setting[] {
    return [...this.byKey.values()];
  }

  /** Adds a number that is not a node's, and gives its path. */
  add(words: readonly string[], value: number, comment: string): string {
    const name = this.names.take(...words);
    this.byKey.set(name, { name, value, comment });
    return `this.settings.${name}`;
  }

  /** Undefined for a number that the brain does not use. */
  pathOf(brainId: string, address: ConstantAddress): string | undefined {
    const setting = this.byKey.get(keyOf(brainId, address));
    return setting && `this.settings.${setting.name}`;
  }
}
