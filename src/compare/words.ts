/** What a data frame calls the column of its row numbers. */
export const ROW_NUMBER = /^(|unnamed: \d+|__index_level_\d+__|index)$/i;

/** Columns of numbers or folds that are dealt out anew by design, with the same values as before. */
export const DEALT_ANEW =
  /(^|[\W_])(split|fold|train|test|valid|holdout|partition|subset|rank(ing)?|order|position|(quant|dec|percent)ile)([\W_]|$)/i;

export const ID_NAME = /^(idx|key|uid|[a-z]?id)$|[\W_](id|idx|index)$|[a-z]I[dD]$|^I[dD]$/;

export const LABEL_NAME =
  /(^|[\W_])(labels?|class|target|category|intent|sentiment|answer(_?key)?|correct|gold|y|tag)$|^label[\W_]/i;

/** What a column is called where the file has no header. */
export const POSITIONAL = /^(column_)?\d+$/;

/** In `test.label` and `test_score`, the split only says whose they are. */
export const OF_A_SPLIT = /(train|test|valid)[\W_](.*[\W_])?(labels?|scores?|class(es)?|answers?|y)$/i;
