// A draft is written by one tab only: the one that holds its lock. The browser frees a lock when its tab dies.

export type Release = () => void;

/** After a reload, the page that was here may take a moment to let go. */
const HANDOVER_MILLISECONDS = 600;

/** A page that is served over plain HTTP from another computer has none. */
export function hasLocks(): boolean {
  return 'locks' in navigator;
}

/** Undefined when another tab has the draft, or when there is no way to tell. */
export function lockDraft(id: string, patience: 'wait' | 'at once' = 'wait'): Promise<Release | undefined> {
  if (!hasLocks()) return Promise.resolve(undefined);
  const options = patience === 'wait' ? { signal: AbortSignal.timeout(HANDOVER_MILLISECONDS) } : { ifAvailable: true };
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise((release) => resolve(() => release())) : resolve(undefined);
    navigator.locks.request(`scurry draft ${id}`, options, hold).catch(() => resolve(undefined));
  });
}
