import type { Ajv } from 'ajv';
import { canonicalJson } from '../../shared/objects.ts';

/** A number as whole digits and a power of ten, from its shortest decimal spelling. */
function decimalOf(value: number): [digits: bigint, exponent: number] {
  const [mantissa, exponent] = value.toExponential().split('e');
  const [whole, fraction = ''] = mantissa!.split('.');
  return [BigInt(whole! + fraction), Number(exponent) - fraction.length];
}

function isMultiple(step: number, value: number): boolean {
  if (Number.isSafeInteger(step) && Number.isSafeInteger(value)) return value % step === 0;
  const [[digits, exponent], [stepDigits, stepExponent]] = [decimalOf(value), decimalOf(step)];
  const scale = 10n ** BigInt(Math.abs(exponent - stepExponent));
  return (exponent >= stepExponent ? (digits * scale) % stepDigits : digits % (stepDigits * scale)) === 0n;
}

/** The positions of the items that equal an earlier one. */
export function repeatsIn(items: readonly unknown[]): number[] {
  const seen = new Set<string>();
  return items.flatMap((item, at) => (seen.size === seen.add(canonicalJson(item)).size ? at : []));
}

/** ajv divides in binary, where 19.99 is no multiple of 0.01, and compares every item with every other. */
export function replaceKeywords(ajv: Ajv): void {
  ajv.removeKeyword('multipleOf').addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    errors: false,
    error: { message: ({ schema }) => `must be multiple of ${schema}` },
    validate: isMultiple,
  });
  ajv.removeKeyword('uniqueItems').addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    errors: false,
    error: { message: 'must not have duplicate items' },
    validate: (unique: boolean, items: unknown[]) => !unique || repeatsIn(items).length === 0,
  });
}
