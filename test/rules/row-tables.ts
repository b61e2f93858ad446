// Small tables of questions, texts and files, for the rules on rows.
import { mix } from '../../src/shared/random.ts';

export const times = (length, make) => Array.from({ length }, (_, at) => make(at));
export const lines = (rows) => `${rows.join('\n')}\n`;
export const jsonLines = (rows) => lines(rows.map((row) => JSON.stringify(row)));

const wordCount = (id) => 4 + ((mix(id + 1) >>> 0) % 20);

/** Equally long in each language, and unlike any other. */
export const sentence = (id, language = 'en') =>
  times(wordCount(id), (at) => language + String.fromCharCode(97 + ((mix(id * 31 + at) >>> 0) % 26)).repeat(2)).join(
    ' ',
  );

export const sentences = (length, language, first = 0) => times(length, (at) => sentence(first + at, language));

export const questions = (answerOf, length = 20) =>
  times(length, (at) => ({
    question: sentence(at),
    choices: [`red ${at}`, `green ${at}`, 'blue'],
    answer: answerOf(at),
  }));

export const labelled = (length, first, labelOf = (at) => ['cat', 'dog'][at % 2]) =>
  times(length, (at) => ({ text: sentence(first + at), label: labelOf(at) }));

export const scans = (patients, first) =>
  lines([
    'scan,patient_id,note',
    ...patients.map((patient, at) => `s${first + at},p${patient},${sentence(first + at)}`),
  ]);

export const recordings = (length, present = length) => ({
  'clips.csv': lines(['path,words', ...times(length, (at) => `clip${at}.wav,${sentence(at)}`)]),
  ...Object.fromEntries(times(present, (at) => [`audio/clip${at}.wav`, `RIFF${at}`])),
});

export const postIds = (length) => times(length, (at) => `125678139439${1000001 + 10 * at}`);
export const posts = (ids) => ({ 'posts.tsv': lines(['post_id\tverdict', ...ids.map((id) => `${id}\ttrue`)]) });
