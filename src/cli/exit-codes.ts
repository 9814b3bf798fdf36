export const exitCodes = { success: 0, badFile: 1, failedTrial: 1, lostOutput: 1, wrongUsage: 2 } as const;
