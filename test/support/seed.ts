import fc from 'fast-check';

// Property tests repeat exactly. Set EPICYCLE_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.EPICYCLE_SEED ?? 1) });

/** The options for a quick sample of `usual` cases. Set EPICYCLE_FUZZ to 100 to try a hundred times as many. */
export const runs = (usual: number) => ({ numRuns: usual * Number(process.env.EPICYCLE_FUZZ ?? 1) });
