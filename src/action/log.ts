// `@actions/core` escapes nothing in `info`, so whatever may hold the user's text is logged through here.
import * as core from '@actions/core';
import { inert } from '../reporters/terminal.ts';

export function info(message: string): void {
  core.info(inert(message));
}

export function warn(message: string): void {
  core.warning(inert(message), { title: 'benchlint' });
}
