import type { Kind } from './facts.ts';

const SYLLABLES = [...'bdfghjklmnprstvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
const WORDS = SYLLABLES.length ** 4;
/** Shares no factor with WORDS, so that stepping by it visits each word once. */
const STEP = 25_314_673;

const OWNER_ENDINGS = ['ai', 'lab', 'research', 'ml', 'org'];
const MODEL_ENDINGS = ['base', '7b-instruct', 'large-v2', 'small', '13b-chat-gguf', 'xl', 'tiny-onnx'];

/** Made-up names in the style of a model hub. No two things have the same one. */
export class Names {
  readonly #offset: number;
  readonly #users: number;
  readonly #ownerOf: (item: number) => number;

  constructor(offset: number, users: number, ownerOf: (item: number) => number) {
    this.#offset = offset;
    this.#users = users;
    this.#ownerOf = ownerOf;
  }

  of(kind: Kind, index: number): string {
    const word = this.#word(index);
    switch (kind) {
      case 'item':
        return `${this.of('owner', this.#ownerOf(index))}/${word}-${MODEL_ENDINGS[index % MODEL_ENDINGS.length]}`;
      case 'owner':
        return `${this.#word(index + 1).slice(0, 2)}${word}-${OWNER_ENDINGS[index % OWNER_ENDINGS.length]}`;
      case 'user':
        return `${word}${index % 97}`;
      case 'account':
        return this.of('user', this.#users + index);
      case 'dataset':
      case 'space':
      case 'collection':
        return `${kind}s/${this.of('account', index >> 1)}/${word}`;
      default:
        return `${kind}:${word}`;
    }
  }

  #word(index: number): string {
    let digits = ((index % WORDS) * STEP + this.#offset) % WORDS;
    let word = '';
    for (let place = 0; place < 4; place++, digits = Math.floor(digits / SYLLABLES.length)) {
      word += SYLLABLES[digits % SYLLABLES.length];
    }
    return index < WORDS ? word : `${word}${Math.floor(index / WORDS)}_`;
  }
}
