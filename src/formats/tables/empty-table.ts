import type { Content } from '../../model/content.ts';
import { Problem } from '../../shared/problem.ts';

/** A table with no rows. That is a fault, unless it is a shard and another has some, or a training split with a header. */
export class EmptyTable extends Problem {
  /** Its columns without rows, if it has a header. */
  readonly content: Content | undefined;

  constructor(path: string, content?: Content) {
    super('The file is empty: it holds no rows.', 'Export it again, or remove it.', { path });
    this.content = content;
  }
}
