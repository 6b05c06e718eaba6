/**
 * The x for which `matrix` · x = `vector`, where `matrix` is symmetric and positive definite. It reads the lower
 * triangle only, and turns that into its Cholesky factor. A matrix library would be a quarter of the worker.
 */
export function solve(matrix: number[][], vector: number[]): number[] {
  const x = [...vector];
  matrix.forEach((cells, row) => {
    for (let column = 0; column <= row; column++) {
      let rest = cells[column];
      for (let at = 0; at < column; at++) rest -= cells[at] * matrix[column][at];
      cells[column] = column < row ? rest / matrix[column][column] : Math.sqrt(rest);
    }
    for (let at = 0; at < row; at++) x[row] -= cells[at] * x[at];
    x[row] /= cells[row];
  });
  for (let row = x.length - 1; row >= 0; row--) {
    for (let at = row + 1; at < x.length; at++) x[row] -= matrix[at][row] * x[at];
    x[row] /= matrix[row][row];
  }
  return x;
}
