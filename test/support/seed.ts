import fc from 'fast-check';

// Property tests repeat exactly. Set EPICYCLE_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.EPICYCLE_SEED ?? 1) });
