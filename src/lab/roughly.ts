/** Three figures, or a whole number if that has more, for a number that is read at a glance. */
export function roughly(value: number): string {
  if (Number.isNaN(value)) return 'none';
  const size = Math.abs(value);
  if (size >= 1e6 && size < Infinity) return value.toExponential(1).replace('e+', 'e');
  if (size < 0.0005) return '0';
  return String(size >= 100 ? Math.round(value) : Number(value.toFixed(size < 1 ? 3 : size < 10 ? 2 : 1)));
}
