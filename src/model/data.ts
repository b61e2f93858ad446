import type { Code, Codebook } from '../columns/codebook.ts';
import { Tally } from '../columns/tally.ts';
import { getOrCreate } from '../shared/memo.ts';
import { figure, quoted } from '../shared/wording.ts';
import type { Content } from './content.ts';
import type { Edges, Part, Space } from './declarations.ts';
import { LoadedEdges, unionOf } from './loaded-edges.ts';
import { LoadedSpace } from './loaded-space.ts';

interface Held {
  content: Content;
  spaces: Map<Space, LoadedSpace>;
  edges: Map<Edges, LoadedEdges>;
}

/** The parts that are in memory, seen as spaces and edges. It is all that a rule knows of the files. */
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

  space(space: Space): LoadedSpace {
    const { content, spaces } = this.#heldOf(space.part);
    return getOrCreate(spaces, space, () => LoadedSpace.of(space, content));
  }

  edges(declared: Edges): LoadedEdges {
    const { content, edges } = this.#heldOf(declared.part);
    return getOrCreate(edges, declared, () => LoadedEdges.of(declared, content, this.codebook));
  }

  /** The rows of several edges, such as a set's splits, as one. */
  union(declared: readonly Edges[]): LoadedEdges {
    return unionOf(declared.map((edges) => this.edges(edges)));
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

  quoteRow({ columns }: LoadedEdges, row: number): string {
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
