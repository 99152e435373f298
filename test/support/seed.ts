import * as fc from 'fast-check';

// The same cases on every run; set TEST_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
