// Dates and times as Python spells them.
import { SPELLING_KEYWORD, type Spelled } from '../../../formats/schema/spellings.ts';
import { MONTHS } from '../../../shared/wording.ts';

const ZONE = '(?<z>Z|[-+]\\d\\d(:?\\d\\d)?)';

/** By the directives of `strptime`. Those without a group are matched, and have no say in which time it is. */
const DIRECTIVES: Readonly<Record<string, string>> = {
  ...Object.fromEntries([...'mdHMS'].map((letter) => [letter, `(?<${letter}>\\d\\d?)`])),
  Y: '(?<Y>\\d{4})',
  y: '(?<y>\\d\\d)',
  b: '(?<b>[a-z]{3})',
  B: `(?<b>${MONTHS.join('|')})`,
  I: '(?<I>1[0-2]|0?[1-9])',
  p: '(?<p>[ap]m)',
  f: '(?<f>\\d{1,6})',
  z: ZONE,
  Z: '[a-z]+',
  a: '[a-z]{3}',
  A: '[a-z]+day',
  '%': '%',
};

const ISO_DAY = '(?<Y>\\d{4})-(?<m>\\d\\d)-(?<d>\\d\\d)';
const ISO_SECONDS = ':(?<S>\\d\\d)([.,](?<f>\\d+))?';
const ISO_CLOCK = `(?<H>\\d\\d):(?<M>\\d\\d)${ISO_SECONDS}${ZONE}?`;

/** Undefined where a directive is not known here, or two of them give the same part. */
function spellingOf(format: string): string | undefined {
  const parts = (format.match(/%.?|\s+|./gs) ?? []).map((token) => {
    if (token.startsWith('%')) return DIRECTIVES[token.slice(1)];
    return token.trim() === '' ? '\\s+' : token.replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
  });
  const groups = parts.flatMap((part) => part?.match(/^\(\?<.>/) ?? []);
  return parts.includes(undefined) || new Set(groups).size < groups.length ? undefined : parts.join('');
}

/** By a data package's type: what its default format is, and an example of it. */
const DEFAULTS = new Map([
  ['date', [spellingOf('%Y-%m-%d'), '2024-01-31']],
  ['yearmonth', [spellingOf('%Y-%m'), '2024-01']],
  ['datetime', [`${ISO_DAY}.${ISO_CLOCK}`, '2024-01-31T09:30:00']],
  ['time', [ISO_CLOCK, '09:30:00']],
]);

export const isTimeType = (type: string): boolean => DEFAULTS.has(type);

/** For a field of a data package. Undefined for a format that can't be followed, such as `any`. */
export function timeSchemaOf(
  type: string,
  format: string,
  limits: Pick<Spelled, 'minimum' | 'maximum' | 'allowed'>,
): object | undefined {
  const own = format.replace(/^fmt:/, '');
  const [spelling, example] = own === 'default' || type === 'yearmonth' ? DEFAULTS.get(type)! : [spellingOf(own), own];
  if (!spelling || own === 'any') return undefined;
  const { minimum, maximum, allowed } = limits;
  const terms = [minimum && `from ${minimum}`, maximum && `up to ${maximum}`, allowed && 'among the allowed ones'];
  const wanted = [`a ${type} like ${example}`, ...terms.filter(Boolean)].join(', ');
  return { [SPELLING_KEYWORD]: { spelling, wanted, ...limits } };
}

/** What Arrow casts to a date or a timestamp. */
export const ARROW_TIME = {
  [SPELLING_KEYWORD]: {
    spelling: `${ISO_DAY}([T ](?<H>\\d\\d)(:(?<M>\\d\\d)(${ISO_SECONDS})?)?${ZONE}?)?`,
    wanted: 'a date like 2024-01-31, perhaps with a time',
  },
};
