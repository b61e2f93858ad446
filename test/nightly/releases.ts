const list = (header, rows) => `${[header, ...rows].join('\n')}\n`;

/** A tiny synthetic release in the KGAT layout. The order of `items` and `entities` gives their IDs. */
export function release({ items = ['a', 'b', 'c'], entities = [...items, 'maker'], users = ['ann', 'bo'] } = {}) {
  const likes = { ann: [['a', 'b'], ['c']], bo: [['b', 'c'], ['a']] };
  const split = (which) =>
    Object.entries(likes)
      .map(([user, liked]) => `${users.indexOf(user)} ${liked[which].map((item) => items.indexOf(item)).join(' ')}\n`)
      .join('');
  const numbered = (names) =>
    list(
      'org_id remap_id',
      names.map((name, id) => `${name} ${id}`),
    );
  return {
    'kg/user_list.txt': numbered(users),
    'kg/item_list.txt': numbered(items),
    'kg/entity_list.txt': numbered(entities),
    'kg/relation_list.txt': numbered(['made-by']),
    'kg/kg_final.txt': items.map((item) => `${entities.indexOf(item)} 0 ${entities.indexOf('maker')}\n`).join(''),
    'kg/train.txt': split(0),
    'kg/test.txt': split(1),
  };
}

export const SOUND = release();
export const MISALIGNED = release({ entities: ['b', 'a', 'c', 'maker'] });
export const RENUMBERED = release({ users: ['bo', 'ann'] });

/** Each failed check of a merged report, as `VERSION rule`. */
export const failuresOf = ({ checks }) =>
  checks
    .filter(({ status, severity }) => status === 'failed' && severity === 'error')
    .map(({ source, rule }) => `${nameOf(source)} ${rule}`);

export const verdictsOf = ({ sources }) =>
  Object.fromEntries(sources.map(({ source, verdict }) => [nameOf(source), verdict]));

function nameOf(source) {
  return /(?:@|^git:)([^/:]*)/.exec(source)?.[1] ?? source;
}
