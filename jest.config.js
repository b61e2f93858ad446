export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } } }],
    '\\.yml$': '<rootDir>/test/support/text-transform.js',
  },
  testEnvironment: '<rootDir>/test/support/environment.js',
  setupFiles: ['<rootDir>/test/support/offline.ts'],
  testTimeout: 120_000,
  maxWorkers: '100%',
  // Each file's modules stay in its worker's heap, and a large heap slows every collection.
  workerIdleMemoryLimit: '300MB',
};
