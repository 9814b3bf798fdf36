/** A lock that has not been renewed for this long was left by a crash, and is taken over. */
const STALE_MILLISECONDS = 5000;
/** Long enough to outwait such a lock. */
const RETRIES = { retries: 300, factor: 1, minTimeout: 50 };

// Node ignores this signal, so that a write past `ulimit -f` is an error. The library would die of it, if it alone listened.
process.on('SIGXFSZ', () => undefined);

/**
 * Takes turns with other callers, in any process. Two can still overlap: when both take over one stale lock, or when
 * one was suspended while it held the lock. The work must be safe then too, so a lock that is lost is not a failure.
 */
export async function withLock<Result>(lockPath: string, work: () => Promise<Result>): Promise<Result> {
  // Loading it hooks Ctrl+C, which could then no longer stop a command that is busy with a run.
  const { lock } = await import('proper-lockfile');
  const release = await lock(lockPath, {
    lockfilePath: lockPath,
    realpath: false,
    stale: STALE_MILLISECONDS,
    retries: RETRIES,
    onCompromised: () => undefined,
  });
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}
