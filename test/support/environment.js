import { setFlagsFromString } from 'node:v8';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// Each test file loads the source anew, and most end before optimizing it pays. Later versions of V8 lack this flag.
if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=1500000');

const HOT_GLOBALS = [
  'Math',
  'JSON',
  'Buffer',
  'Boolean',
  'BigInt',
  'RegExp',
  'Symbol',
  'Promise',
  'Number',
  'String',
  'Array',
  'Object',
  'Map',
  'Set',
  'DataView',
  'Int8Array',
  'Int16Array',
  'Int32Array',
  'Uint8Array',
  'Uint16Array',
  'Uint32Array',
  'Float32Array',
  'Float64Array',
];

/** Jest's sandbox intercepts each look-up of a global, which makes tight loops crawl. A constant of the same name is found first. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${HOT_GLOBALS} } = globalThis;`, this.getVmContext());
  }
}
