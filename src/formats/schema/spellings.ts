// The keyword for a descriptor's dates, durations and the like. JSON Schema's formats have one spelling and no bounds,
// and its `pattern` can't say in words what it wants.
import type { Ajv } from 'ajv';
import { once } from '../../shared/memo.ts';
import { MONTHS } from '../../shared/wording.ts';

export const SPELLING_KEYWORD = 'benchlint:spelled';

export interface Spelled {
  /** A regular expression for the whole text, in any case. Groups named as in `strptime`, such as `Y`, must make a real time. */
  spelling: string;
  /** What a finding says that the cell must be. */
  wanted: string;
  /** For times. They are spelled as the cells are. */
  minimum?: string;
  maximum?: string;
  allowed?: string[];
}

function minutesAheadOf(zone = ''): number {
  const [, sign, hours = 0, minutes = 0] = /^([-+])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}

/** In milliseconds. Undefined for another spelling, and for a day or an hour that no calendar or clock has. */
function timeOf(text: string, spelling: RegExp): number | undefined {
  const match = spelling.exec(text);
  if (!match) return undefined;
  const { Y, y, m = 1, b, d = 1, H = 0, I, p, M = 0, S = 0, f = 0, z } = match.groups ?? {};
  const year = Y ?? (y ? Number(y) + (Number(y) < 69 ? 2000 : 1900) : 1900);
  const month = b ? MONTHS.findIndex((name) => name.toLowerCase().startsWith(b.toLowerCase())) + 1 : m;
  const hour = I ? (Number(I) % 12) + (p?.toLowerCase() === 'pm' ? 12 : 0) : H;
  const time = new Date(0);
  time.setUTCFullYear(Number(year), Number(month) - 1, Number(d));
  time.setUTCHours(Number(hour), Number(M), Number(S));
  // `Date` carries an excess over, so that February 30 is a day in March.
  const kept = [time.getUTCMonth() + 1, time.getUTCDate(), time.getUTCHours(), time.getUTCMinutes()];
  if ([month, d, hour, M].some((part, at) => Number(part) !== kept[at])) return undefined;
  return time.getTime() + 1000 * Number(`0.${f}`) - 60_000 * minutesAheadOf(z);
}

function testOf({ spelling, minimum, maximum, allowed }: Spelled): (text: string) => boolean {
  const whole = new RegExp(`^(?:${spelling})$`, 'i');
  const [least = -Infinity, most = Infinity] = [minimum, maximum].map((text) =>
    text ? timeOf(text, whole) : undefined,
  );
  const times = allowed && new Set(allowed.map((text) => timeOf(text, whole)));
  return (text) => {
    const time = timeOf(text, whole);
    return time !== undefined && time >= least && time <= most && (times?.has(time) ?? true);
  };
}

export function addSpellingKeyword(ajv: Ajv): void {
  ajv.addKeyword({
    keyword: SPELLING_KEYWORD,
    type: 'string',
    errors: false,
    error: { message: ({ schema }) => `must be ${schema.wanted}` },
    // Even the bounds are matched only with the first cell, and so under the deadline of its row.
    compile(schema: Spelled) {
      const test = once(() => testOf(schema));
      return (text: string) => test()(text);
    },
  });
}
