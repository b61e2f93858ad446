/** A spreadsheet shows a whole number of so many digits as `1.23457E+11`, and saves what it shows. */
export const LONG_NUMBER = /^\d{12,}(\.0)?$/;
/** A hash such as `12e34567` has neither the point nor the sign. */
export const SCIENTIFIC = /^\d([.,]\d+e\+?|e\+)\d\d$/i;
/** A spreadsheet keeps 15 digits, and writes zeros for the rest. */
const PADDED = /^\d{15}0{3,}$/;
/** One ID in a thousand ends in three zeros by chance. */
const MOST_PADDED_BY_CHANCE = 0.05;

export const isFloat = (id: string): boolean => /^\d+\.0+$/.test(id);

/** Tells how each ID of a column was damaged, if it was. Where a loader reads numbers, `12.0` is as good as `12`. */
export function damageAmong(ids: readonly string[], areNumbers: boolean): (id: string) => string | undefined {
  const wasPadded = ids.filter((id) => PADDED.test(id)).length > Math.max(2, MOST_PADDED_BY_CHANCE * ids.length);
  // Beside `1.1`, `1.0` is a version or a section.
  const mayEndInZero = areNumbers || ids.some((id) => /^\d+\.\d*[1-9]$/.test(id));
  return (id) => {
    const wasLargeFloat = isFloat(id) && Number(id) > Number.MAX_SAFE_INTEGER;
    if (SCIENTIFIC.test(id) || wasLargeFloat || (wasPadded && PADDED.test(id))) return 'has lost its last digits';
    return isFloat(id) && !mayEndInZero ? 'matches as text only without its fraction' : undefined;
  };
}
