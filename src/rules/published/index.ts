import type { HistoryRule } from './change.ts';
import { sameContent } from './same-content.ts';
import { stillAvailable } from './still-available.ts';

export const PUBLISHED_RULES: readonly HistoryRule[] = [sameContent, stillAvailable];
