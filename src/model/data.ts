import type { Code, Codebook } from './codebook.ts';
import type { Content } from './content.ts';
import { EdgeSet } from './edge-set.ts';
import { IdSpace } from './id-space.ts';
import type { Edges, Part, Space } from './release.ts';
import { Tally } from './tally.ts';
import { figure, quoted } from './wording.ts';

interface Held {
  content: Content;
  spaces: Map<Space, IdSpace>;
  edges: Map<Edges, EdgeSet>;
}

/** The parts that are in memory, seen as spaces and edge sets. It is all that a rule knows of the files. */
export class Data {
  readonly codebook: Codebook;
  readonly #held = new Map<Part, Held>();

  constructor(codebook: Codebook) {
    this.codebook = codebook;
  }

  hold(part: Part, content: Content): void {
    this.#held.set(part, { content, spaces: new Map(), edges: new Map() });
  }

  /** Lets go of a part's columns and of every index over them. */
  release(part: Part): void {
    this.#held.delete(part);
  }

  has(part: Part): boolean {
    return this.#held.has(part);
  }

  content(part: Part): Content {
    return this.#heldOf(part).content;
  }

  space(space: Space): IdSpace {
    const { content, spaces } = this.#heldOf(space.part);
    if (!spaces.has(space)) spaces.set(space, IdSpace.of(space, content));
    return spaces.get(space)!;
  }

  edges(declared: Edges): EdgeSet {
    const { content, edges } = this.#heldOf(declared.part);
    if (!edges.has(declared)) edges.set(declared, EdgeSet.of(declared, content));
    return edges.get(declared)!;
  }

  tally(): Tally {
    return new Tally(this.codebook);
  }

  /** An ID or a name, ready for a message. */
  quote(code: Code): string {
    return quoted(this.codebook.text(code));
  }

  /** An ID for a message. A plain number needs no marks. */
  idText(id: Code): string {
    return id >= 0 ? figure(id) : this.quote(id);
  }

  quoteRow({ columns }: EdgeSet, row: number): string {
    return quoted(columns.map((column) => this.codebook.text(column[row]!)).join(' '));
  }

  /** The names of a pair or a triple, each marked on its own, since names may hold spaces. */
  quoteEach(names: readonly Code[]): string {
    return names.map((name) => this.quote(name)).join(' → ');
  }

  #heldOf(part: Part): Held {
    const held = this.#held.get(part);
    if (!held) throw new Error(`${part.paths[0]} was used by a check that doesn't list it in its needs`);
    return held;
  }
}
