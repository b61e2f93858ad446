/** Column names match whatever their case and spacing: `Item ID` is `item_id`. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}

/** Gives each name that is wanted, with a number after it if it is taken. */
export function nameGiver(taken: Iterable<string>): (wanted: string) => string {
  const known = new Set(taken);
  return (wanted) => {
    let name = wanted;
    for (let number = 2; known.has(name); number++) name = `${wanted}-${number}`;
    known.add(name);
    return name;
  };
}
