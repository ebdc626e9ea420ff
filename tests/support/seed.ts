import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.LANTHORN_TEST_SEED ?? 1974) });
