/** A line's length, on the scale on which it correlates with that of its translation. */
export function logLengthOf(text: string): number {
  return Math.log(text.length + 10);
}

/** Pearson's, over the rows that both have. 0 if either never varies. */
export function correlationOf(left: Float32Array, right: Float32Array): number {
  const rows = Math.min(left.length, right.length);
  const meanOf = (values: Float32Array): number => values.subarray(0, rows).reduce((sum, one) => sum + one, 0) / rows;
  const [leftMean, rightMean] = [meanOf(left), meanOf(right)];
  let [product, leftSquares, rightSquares] = [0, 0, 0];
  for (let row = 0; row < rows; row++) {
    const [x, y] = [left[row]! - leftMean, right[row]! - rightMean];
    product += x * y;
    leftSquares += x * x;
    rightSquares += y * y;
  }
  return product / Math.sqrt(leftSquares * rightSquares) || 0;
}

/** How many standard errors a correlation lies above none, by Fisher's transformation. */
export function zOfCorrelation(correlation: number, rows: number): number {
  return Math.atanh(Math.min(correlation, 0.999)) * Math.sqrt(Math.max(0, rows - 3));
}
