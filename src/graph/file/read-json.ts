// Reads JSON as people type it, with comments and trailing commas.
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import type { Path } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { ProjectError, quote } from '../../values/wording.ts';
import { describePosition, error, type Finding, warning } from '../model/problem.ts';

export interface JsonDocument {
  readonly value: unknown;
  readonly findings: Finding[];
  readonly hasComments: boolean;
}

interface OpenContainer {
  readonly container: unknown[] | Record<string, unknown>;
  key: string | number;
}

export const JSON_OPTIONS = { allowTrailingComma: true };

const SYNTAX_CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'JSON does not allow this here',
  InvalidNumberFormat: 'This number is not written as JSON wants it',
  PropertyNameExpected: "A field's name in double quotes should come next",
  ValueExpected: 'A value should come next',
  ColonExpected: 'A colon is missing',
  CommaExpected: 'A comma is missing',
  CloseBraceExpected: 'A closing } is missing',
  CloseBracketExpected: 'A closing ] is missing',
  EndOfFileExpected: 'There is more after the end of the project',
  InvalidCommentToken: 'This comment is not written as // or /* */',
  UnexpectedEndOfComment: 'This comment is never closed',
  UnexpectedEndOfString: 'The closing quote is missing',
  UnexpectedEndOfNumber: 'This number stops short',
  InvalidUnicode: '\\u must be followed by four hexadecimal digits',
  InvalidEscapeCharacter: 'A backslash in text must be doubled',
  InvalidCharacter: 'Text cannot hold a raw tab or control character',
  '<unknown ParseErrorCode>': 'This is not JSON',
};

const TYPING_SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^[“”„‘’']/, 'Use straight double quotes.'],
  [/^-?\.\d/, 'Write a 0 before the point.'],
  [/^[\u00a0\u200b\u3000]/, 'It is an unusual space, as copying from a web page leaves. Retype it.'],
  [/^<{7}/, 'It looks like an unresolved merge conflict.'],
  [/^(True|False|TRUE|FALSE)/, 'Write true and false in small letters.'],
  [/^(NaN|Infinity)/, 'Only finite numbers can be written.'],
  [/^```/, 'Remove the lines of backticks round the project.'],
  [/^[A-Za-z]/, 'Names and text need double quotes.'],
];

function syntaxCause(code: ParseErrorCode, token: string): string {
  const name = printParseErrorCode(code);
  if (token === '') return `${SYNTAX_CAUSES[name]}, but the file ends. Was it cut short?`;
  const slip = TYPING_SLIPS.find(([pattern]) => pattern.test(token));
  const shown = token.startsWith('"') ? token.replaceAll('"', '') : token;
  return `${SYNTAX_CAUSES[name]}, at ${quote(shown)}.${slip ? ` ${slip[1]}` : ''}`;
}

function failAt(lineIndex: number, columnIndex: number, cause: string): never {
  throw new ProjectError(`${describePosition({ line: lineIndex + 1, column: columnIndex + 1 })}: ${cause}`);
}

export function readJson(text: string): JsonDocument {
  const roots: unknown[] = [];
  const open: OpenContainer[] = [];
  const findings: Finding[] = [];
  let hasComments = false;
  const currentPath = (): Path => open.map(({ key }) => key);

  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? { container: roots, key: 0 };
    if (Array.isArray(parent.container)) {
      parent.key = parent.container.push(value) - 1;
      return;
    }
    if (Object.hasOwn(parent.container, parent.key)) {
      findings.push(warning(currentPath(), `${quote(parent.key)} is given twice, and only the last one counts.`));
    }
    // Plain assignment would let a field named __proto__ replace the prototype.
    Object.defineProperty(parent.container, parent.key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
  };
  const begin = (container: OpenContainer['container'], line: number, column: number): void => {
    if (open.length === limits.nesting)
      failAt(line, column, `The JSON nests deeper than the limit of ${limits.nesting}.`);
    add(container);
    open.push({ container, key: 0 });
  };
  const end = (): void => {
    open.pop();
  };

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name) {
        const parent = open.at(-1);
        if (parent) parent.key = name;
      },
      onLiteralValue(value: unknown) {
        // Saving writes -0 as 0, so it must already be 0 for a saved project to run the same.
        add(value === 0 ? 0 : value);
        if (value === Infinity || value === -Infinity)
          findings.push(error(currentPath(), 'This number is too large to hold.'));
      },
      onComment() {
        hasComments = true;
      },
      onError: (code, offset, length, line, column) =>
        failAt(line, column, syntaxCause(code, text.slice(offset, offset + length))),
    },
    JSON_OPTIONS,
  );
  return { value: roots[0], findings, hasComments };
}
