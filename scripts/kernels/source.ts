import { type Comment, type Program, parseSync, type Span } from 'oxc-parser';
import type { Commented } from '../../src/export/engine/tree.ts';

/** Kernel code that no export could print, or that would not mean the same in each language. */
class SubsetError extends Error {
  override name = 'SubsetError';
}

/** One parsed file of kernels. */
export class Source {
  readonly program: Program;
  private readonly path: string;
  private readonly text: string;
  private readonly comments: readonly Comment[];

  constructor(path: string, text: string) {
    const { program, comments, errors } = parseSync(path, text, { preserveParens: false });
    this.path = path;
    this.text = text;
    this.program = program;
    this.comments = comments;
    for (const { labels, message } of errors) this.refuse(labels[0] ?? program, message);
  }

  refuse({ start }: Span, cause: string): never {
    const lines = this.text.slice(0, start).split('\n');
    throw new SubsetError(`${this.path}:${lines.length}:${(lines.at(-1) ?? '').length + 1}: ${cause}`);
  }

  /** For what has no rule of its own. */
  refuseKind(node: Span & { readonly type: string }): never {
    const words = node.type.replace(/^TS/, '').replace(/(?<=.)[A-Z]/g, ' $&');
    return this.refuse(node, `This ${words.toLowerCase()} is outside the subset that kernels are written in.`);
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The comments that stand right above a node. */
  commentOn({ start }: Span): Commented {
    const above = this.comments.find(({ end }) => end < start && /^\r?\n *$/.test(this.text.slice(end, start)));
    if (!above) return {};
    const lines = above.value.split('\n').map((line) => line.replace(/^\s*\*?/, '').trim());
    return { comment: [...(this.commentOn(above).comment ?? []), ...lines.filter(Boolean)] };
  }
}
