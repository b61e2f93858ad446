/** How many random cases a property is tried on. `SWEEP=20 npm test` tries twenty times as many. */
export const rounds = (usual) => usual * Number(process.env.SWEEP ?? 1);
