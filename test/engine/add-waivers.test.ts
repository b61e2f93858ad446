import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { addWaivers } from '../../src/config/add-waivers.ts';

test.each(['  version: 1 # mine\n  rules: {}\n', '---\nversion: 1 # mine\nrules: {}\n...\n'])(
  'a waiver is added to %j',
  (config) => {
    const waiver = { rule: 'splits/disjoint', set: '.', subject: 's', reason: 'why', digest: 'd' };
    const text = addWaivers(config, [waiver]);
    expect(parse(text)).toEqual({ version: 1, rules: {}, waivers: [waiver] });
    expect(text).toContain('# mine');
  },
);
