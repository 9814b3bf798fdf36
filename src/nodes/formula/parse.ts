// Reads a formula into a tree. Nothing in it is ever run.
import jsep from 'jsep';

export const LONGEST_FORMULA = 500;

/** `start` counts characters from 0. Only a single token has it. */
export type Tree = jsep.CoreExpression & { readonly start?: number };

export class FormulaError extends Error {
  constructor(start: number, cause: string) {
    super(`Column ${start + 1}: ${cause}`);
  }
}

/** The part of jsep's parser class that its typings leave out. */
declare class Parser {
  index: number;
  constructor(text: string);
  parse(): Tree;
  gobbleSpaces(): void;
  gobbleToken(): Tree | false;
}

/** A subclass, because jsep's hooks are shared with every other user of it in a game. */
class PlacingParser extends (jsep as unknown as { Jsep: typeof Parser }).Jsep {
  override gobbleToken(): Tree | false {
    this.gobbleSpaces();
    const start = this.index;
    const token = super.gobbleToken();
    return token && ({ ...token, start } as Tree);
  }
}

export function parseFormula(text: string): Tree {
  if (text.length > LONGEST_FORMULA)
    throw new FormulaError(LONGEST_FORMULA, `A formula has at most ${LONGEST_FORMULA} characters.`);
  try {
    return new PlacingParser(text).parse();
  } catch (failure) {
    const { index = 0, description = 'It cannot be read' } = failure as { index?: number; description?: string };
    throw new FormulaError(Math.min(index, text.length), description.replace(/\.?$/, '.'));
  }
}
