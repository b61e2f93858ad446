// The names of columns are matched in lower case, and without what parts their words.

/** One column that holds all of a question's options. */
export const OPTIONS_COLUMN = /^((answer)?(choices?|options|endings|candidates|alternatives)|candidateanswers)$/;
/** One of several, as `A`, `option_a`, `opa` and `ending0` are. */
export const OPTION_COLUMN =
  /^(?<word>option|opt|op|choice|ending|sol|solution|answer|ans|candidate|alternative|(?=[a-j]$))(?<mark>[a-j]|\d)$/;
/** Where it repeats, each row is one token of a sentence. */
export const SENTENCE_COLUMN = /^sent(ence)?[ _]?(id|idx|no|#)$/i;
/** What a model is given. */
export const INPUT_COLUMN =
  /^(question|problem|query|prompt|instruction|input|text|content|body|review|tweet|utterance|sentence|dialog(ue)?|document|article)$/;
/** An attribute of one of two records that may match. */
export const SIDE_COLUMN = /^(left|right)_|_(left|right)$/i;
/** A molecule or a protein is the example itself, whatever was measured of it. */
export const STRUCTURE_COLUMN = /^((canonical|isomeric)?smiles|selfies|inchi(key)?|(protein|aa|dna)seq(uence)?)$/;
/** The likelier first. */
export const ANSWER_COLUMNS = [
  /^(answer|gold|correct|label)(key|idx|index|letter|label|option|choice)$/,
  /^((correct|gold|right)?answers?|gold|correct|cop)$/,
  /^(label|target|solution|ans|gt|groundtruth)$/,
];

/** The `obj_label` of a fact is a thing's name. */
export function isLabelName(name: string): boolean {
  return /^(?!(subj?|obj)(ect)?_)(\w+_)?(labels?(_gold|_true)?|class|target|category|intent|sentiment|y|tags?|is_duplicate|ideal)$/i.test(
    name,
  );
}

/** What a model is to give. Two questions may have one answer, and two pictures one caption. */
export function isAnswerName(name: string): boolean {
  return isLabelName(name) || /^(answers?|captions?)$/i.test(name);
}
