/** A spreadsheet shows a whole number of so many digits as `1.23457E+11`, and saves what it shows. */
export const LONG_NUMBER = /^\d{12,}(\.0)?$/;
/** A hash such as `12e34567` has neither the point nor the sign. */
export const SCIENTIFIC = /^\d([.,]\d+e\+?|e\+)\d\d$/i;
/** A spreadsheet keeps 15 digits, and writes zeros for the rest. */
const PADDED = /^\d{15}0{3,}$/;
/** One ID in a thousand ends in three zeros by chance. */
const MOST_PADDED_BY_CHANCE = 0.05;

/** Tells which rows of a column hold an ID that has lost digits. */
export function damagedAmong(rows: number, idAt: (row: number) => string): (row: number) => boolean {
  let padded = 0;
  for (let row = 0; row < rows; row++) padded += Number(PADDED.test(idAt(row)));
  const wasPadded = padded > Math.max(2, MOST_PADDED_BY_CHANCE * rows);
  return (row) => {
    const id = idAt(row);
    const wasLargeFloat = id.endsWith('.0') && Number(id) > Number.MAX_SAFE_INTEGER;
    return SCIENTIFIC.test(id) || wasLargeFloat || (wasPadded && PADDED.test(id));
  };
}
