import { auditFiles, failuresOf } from './audit.ts';

export const lines = (count, make) => Array.from({ length: count }, (_, at) => `${make(at)}\n`).join('');
export const warningsOn = async (files) => failuresOf(await auditFiles(files), /^(?!coverage)/);
export const wordFor = (at) => [...String(at)].map((digit) => 'bcdfghklmn'[digit]).join('a');
export const texts = (from, count) => `text,label\n${lines(count, (at) => `This is text ${from + at},l${at % 3}`)}`;
