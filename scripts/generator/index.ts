/**
 * Seeded, synthetic releases in the shape of HuggingBench. Aligned, one passes every check. To plant a fault:
 *
 *   const model = generateRelease({ users: 40, items: 30, seed: 7 });
 *   model.graphs['1hop'].test.push(model.graphs['1hop'].train[0]);
 *   model.matrices.social.trust.shape[0]++;
 *   writeRelease(model, folder);
 *
 * At the benchmark's size and above, write `streamRelease(options)`, which holds no row as an object.
 */
export { BENCHMARK_SIZE, type GeneratorOptions, generateRelease, streamRelease } from './generate.ts';
export * from './model.ts';
export { pickleOf } from './pickle.ts';
export { filesOf, writeRelease } from './write.ts';
