import {
  jsonLines,
  labelled,
  lines,
  postIds,
  posts,
  questions,
  recordings,
  scans,
  sentence,
  sentences,
  times,
} from '../row-tables.ts';

const quiz = (answerOf) => ({ files: { 'quiz.jsonl': jsonLines(questions(answerOf)) } });
const news = (german) => ({ files: { 'news.en': lines(sentences(200, 'en')), 'news.de': lines(german) } });
const splits = (train, test) => ({ files: { 'train.jsonl': jsonLines(train), 'test.jsonl': jsonLines(test) } });
const named = (first, names) =>
  labelled(30, first, (at) => at % 3).map((row) => ({ ...row, label_text: names[row.label] }));
const patients = (test) => ({
  files: {
    'train.csv': scans(
      times(40, (at) => 100 + (at % 20)),
      0,
    ),
    'test.csv': scans(test, 100),
  },
});

export const PROOFS = {
  'rows/consistent': {
    sound: quiz(() => 'blue'),
    faulty: quiz((at) => (at < 3 ? 'pink' : `red ${at}`)),
    violations: 3,
  },
  'rows/in-step': {
    sound: news(sentences(200, 'de')),
    faulty: news([...sentences(60, 'de'), ...sentences(50, 'de', 61), ...sentences(90, 'de', 110)]),
    violations: 50,
  },
  'rows/one-label': {
    sound: splits([...labelled(30, 0), { text: sentence(0), label: 'cat' }], labelled(30, 100)),
    faulty: splits([...labelled(30, 0), ...labelled(2, 0, () => 'dog')], labelled(30, 100)),
    violations: 1,
  },
  'rows/intact-ids': {
    sound: { files: posts(postIds(30)) },
    faulty: { files: posts([...postIds(30), '1.25678E+18', '1,3E+18']) },
    violations: 2,
  },
  'rows/files-exist': { sound: { files: recordings(20) }, faulty: { files: recordings(20, 17) }, violations: 3 },
  'splits/groups-apart': { sound: patients([200, 200, 201]), faulty: patients([100, 100, 105, 201]), violations: 2 },
  'splits/same-classes': {
    sound: splits(named(0, ['cat', 'dog', 'eel']), named(100, ['cat', 'dog', 'eel'])),
    faulty: splits(named(0, ['cat', 'dog', 'eel']), named(100, ['dog', 'cat', 'eel'])),
    violations: 2,
  },
  'splits/seen-classes': {
    sound: splits(labelled(30, 0), labelled(30, 100)),
    faulty: splits(
      labelled(30, 0),
      labelled(30, 100, (at) => ['cat', 'Dog'][at % 2]),
    ),
    violations: 1,
  },
};
