export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
}

export type ParsedNumber = { readonly value: number } | { readonly fault: string };

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** One and a half to some, and fifteen hundred to others. */
const AMBIGUOUS_COMMA = /^[-+]?[1-9]\d{0,2},\d{3}$/;
const GROUPED_THOUSANDS = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const SHOWN_DIGITS = 10;

/** Without the noise that binary fractions leave, as in 0.30000000000000004. */
export function tidyNumber(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(SHOWN_DIGITS));
}

/** Reads a number as people type it: with a decimal comma, spaces, or the field's unit after it. */
export function readNumber(typed: string, unit: string, { min, max, whole }: NumberRange): ParsedNumber {
  const trimmed = typed.trim();
  const bare = unit !== '' && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length) : trimmed;
  const text = bare
    .trim()
    .replace(/(?<=^[-+−])\s+|\s(?=\d{3}(?!\d))/g, '')
    .replace('−', '-');
  if (!whole && AMBIGUOUS_COMMA.test(text)) {
    return { fault: `Type ${text.replace(',', '')} or ${text.replace(',', '.')}: that comma could mean either.` };
  }
  const plain = GROUPED_THOUSANDS.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  const value = Number(plain) + 0;
  if (!DECIMAL.test(plain) || !Number.isFinite(value)) return { fault: 'Type a number.' };
  if (whole && !Number.isSafeInteger(value)) return { fault: 'Type a whole number.' };
  if (min !== undefined && value < min)
    return { fault: value <= 0 && min > 0 && !whole ? 'It must be more than 0.' : `The least is ${min}.` };
  if (max !== undefined && value > max)
    return { fault: `The most is ${max < 1e15 ? max.toLocaleString('en-US') : max}.` };
  return { value };
}
