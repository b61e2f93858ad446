/** A `Map` or a `WeakMap`. */
interface AnyMap<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

interface Entry<Value> {
  next?: WeakMap<object, Entry<Value>>;
  known?: { value: Value };
}

/** The map's value for the key, which `create` makes if there is none yet. */
export function getOrCreate<Key, Value>(map: AnyMap<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

/** Remembers what was worked out from some objects, for as long as all of them are in use. They must not change. */
export class Memo<Value> {
  readonly #root: Entry<Value> = {};

  of(keys: readonly object[], compute: () => Value): Value {
    let entry = this.#root;
    for (const key of keys) {
      entry.next ??= new WeakMap();
      entry = getOrCreate(entry.next, key, () => ({}));
    }
    entry.known ??= { value: compute() };
    return entry.known.value;
  }
}

/** Works a value out when it is first asked for. */
export function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}
