/** Gives a function that says whether there is still time. */
export function timeBudget(milliseconds: number): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() < end;
}
