const WIDTH = 30;
const CLEAR_LINE = '\r\u001b[K';

export function table(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('   ')}`.trimEnd())
    .join('\n');
}

/** Only on a terminal, so that logs stay clean. */
export function showProgress(title: string, done: number, total: number): void {
  const bar = '#'.repeat(Math.round((WIDTH * done) / total)).padEnd(WIDTH, '-');
  if (process.stderr.isTTY)
    process.stderr.write(
      `${CLEAR_LINE}[${bar}] ${done}/${total} ${title}`.slice(
        0,
        CLEAR_LINE.length + (process.stderr.columns || 80) - 1,
      ),
    );
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Gives a function to call with each batch that is done. */
export function countingProgress(title: string, total: number): (batch: readonly unknown[]) => void {
  let done = 0;
  showProgress(title, done, total);
  return ({ length }) => {
    done += length;
    showProgress(title, done, total);
  };
}
