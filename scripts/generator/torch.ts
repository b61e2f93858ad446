import { zipSync } from 'fflate';
import type { NodeGraph } from './model.ts';
import {
  BINGET,
  BINPERSID,
  BINPUT,
  EMPTY_DICT,
  EMPTY_LIST,
  instance,
  integer,
  NEWFALSE,
  NEWTRUE,
  NONE,
  named,
  type Piece,
  pickled,
  REDUCE,
  text,
  tuple,
} from './opcodes.ts';

const STORAGES = {
  Float: (values: number[]) => Float32Array.from(values),
  Long: (values: number[]) => BigInt64Array.from(values, BigInt),
  Bool: (values: number[]) => Uint8Array.from(values),
};
/** A zip holds local time, so this gives the same bytes in every time zone. */
const WRITTEN = new Date(2000, 0, 1);
const COGDL = 'cogdl.data.data';

/** What `torch.save` writes for a CogDL graph: a zip of one pickle, and of each tensor's values. */
export function cogdlFileOf({ features, labels, edges, masks }: NodeGraph): Buffer {
  const storages: Uint8Array[] = [];
  const tensor = (type: keyof typeof STORAGES, rows: readonly (number | boolean | number[])[]): Piece[] => {
    const values = rows.flat().map(Number);
    const key = storages.push(new Uint8Array(STORAGES[type](values).buffer)) - 1;
    const storage = tuple(
      text('storage'),
      named('torch', `${type}Storage`),
      text(`${key}`),
      text('cpu'),
      integer(values.length),
    );
    const width = Array.isArray(rows[0]) ? [rows[0].length] : [];
    const [shape, strides] = [
      [rows.length, ...width],
      [...width, 1],
    ].map((sizes) => tuple(...sizes.map(integer)));
    const hooks = [named('collections', 'OrderedDict'), ...tuple(), REDUCE];
    return [
      named('torch._utils', '_rebuild_tensor_v2'),
      ...tuple(storage, BINPERSID, integer(0), shape!, strides!, NEWFALSE, hooks),
      REDUCE,
    ];
  };
  const [row, col] = [0, 1].map((end) =>
    tensor(
      'Long',
      edges.map((edge) => edge[end]!),
    ),
  );
  const unset = ['row_ptr', 'weight', 'attr', 'types', '__normed__', '__in_norm__', '__out_norm__'];
  const adjacency = instance(COGDL, 'Adjacency', {
    row: row!,
    col: col!,
    ...Object.fromEntries(unset.map((field) => [field, NONE])),
    __num_nodes__: integer(features.length),
    __symmetric__: NEWTRUE,
  });
  const graph = instance(COGDL, 'Graph', {
    x: tensor('Float', features),
    y: tensor('Float', labels),
    train_mask: tensor('Bool', masks.train),
    val_mask: tensor('Bool', masks.valid),
    test_mask: tensor('Bool', masks.test),
    _adj_train: NONE,
    _adj_full: [...adjacency, BINPUT, '\0'],
    _adj: [BINGET, '\0'],
    __is_train__: NEWFALSE,
    __temp_adj_stack__: EMPTY_LIST,
    __temp_storage__: EMPTY_DICT,
  });
  const entries = {
    'archive/data.pkl': pickled(2, graph),
    'archive/byteorder': Buffer.from('little'),
    ...Object.fromEntries(storages.map((values, key) => [`archive/data/${key}`, values])),
    'archive/version': Buffer.from('3\n'),
  };
  return Buffer.from(zipSync(entries, { level: 0, mtime: WRITTEN }));
}
