import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/problem.ts
var Problem = class extends Error {
  remedy;
  place;
  /** Lines that the command line lists between the cause and the remedy. */
  details = [];
  constructor(cause, remedy, place) {
    super(place ? `${placeText(place)}: ${cause}` : cause);
    this.name = "Problem";
    this.remedy = remedy;
    this.place = place;
  }
};
function placeText({ path, line }) {
  return line === void 0 ? path : `${path}:${line}`;
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function explanationOf(error) {
  return error instanceof Problem ? `${error.message} ${error.remedy}` : messageOf(error);
}
async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

export {
  Problem,
  placeText,
  messageOf,
  explanationOf,
  attempt
};
