// Each is a share of an agent's radius.

/** A contact lasts until the agent is this far clear, so that sliding along counts once. */
export const SKIN = 0.1;
/** A smaller overlap is rounding, and needs no push. */
export const SLOP = 1e-6;
