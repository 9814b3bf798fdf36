// A plugin for the one-file library. It leaves out the text that only the editor and the JSON Schema show.
import { type Node, parseSync, Visitor } from 'oxc-parser';
import type { Plugin } from 'vite';

/** A game's own nodes are made with `input.ts`, so what that says stays. */
const WITH_PROSE = /src\/(nodes\/\w+\/[\w-]+|graph\/file\/schema|graph\/model\/trials)\.ts$/;
const PROSE_FIELDS = new Set(['summary', 'formula', 'guides', 'help', 'synonyms']);
const ENDS_IN_PROSE = /^(input\.\w+|optional|described)$/;

function isText(node: Node | undefined): node is Node {
  return node?.type === 'TemplateLiteral' || (node?.type === 'Literal' && typeof node.value === 'string');
}

function proseIn(path: string, code: string): Node[] {
  const found: Node[] = [];
  new Visitor({
    Property({ key, value }) {
      if (key.type === 'Identifier' && PROSE_FIELDS.has(key.name))
        found.push(
          ...(value.type === 'ArrayExpression' ? value.elements : [value]).flatMap((part) => part ?? []).filter(isText),
        );
    },
    CallExpression({ callee, arguments: args }) {
      const last = args.at(-1);
      if (ENDS_IN_PROSE.test(code.slice(callee.start, callee.end)) && isText(last)) found.push(last);
    },
  }).visit(parseSync(path, code).program);
  return found;
}

export function withoutProse(): Plugin {
  return {
    name: 'without-prose',
    enforce: 'pre',
    transform(code, path) {
      if (!WITH_PROSE.test(path)) return undefined;
      const lastFirst = proseIn(path, code).sort((first, second) => second.start - first.start);
      return lastFirst.reduce((text, { start, end }) => `${text.slice(0, start)}''${text.slice(end)}`, code);
    },
  };
}
