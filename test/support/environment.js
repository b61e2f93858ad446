import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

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
