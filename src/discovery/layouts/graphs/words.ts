// What people call the arrays of a graph. Case doesn't count.

export const FEATURE_NAME = /^(x|(node_?)?(feat(ure)?s?|attr(ibute|b)?s?)(_matrix)?|fea)$/i;
export const LABEL_NAME = /^(y|(node_?|graph_?)?(labels?|class(es)?|targets?)|group|gnd)$/i;
export const NODE_COUNT_NAME = /^(__)?num_nodes(__)?$/;
export const EDGE_LIST_NAME = /^(edge_?index|edges?|edge_?list)$/i;
export const EDGE_VALUE_NAME = /^edge_?(attr|feat(ure)?s?|types?|weights?|times?(tamps?)?)$/i;
export const EDGE_KIND_NAME = /^edge_?types?$/i;
/** Such an array isn't the nodes', even where there are as many edges as nodes. */
export const ABOUT_EDGES = /edge|adj|^(row|col|src|dst)/i;
export const ADJACENCY_NAME = /^(network|adj(acency)?(_matrix|_full)?|homo|net_\w+)$/i;
/** The names of an edge's two ends, where each is an array of its own. CogDL may have `row_ptr` in place of `row`. */
export const END_NAMES = [
  ['row', 'col'],
  ['row_ptr', 'col'],
  ['src', 'dst'],
] as const;
/** What may stand beside `train` in the name of a split. A number names a fold. */
export const SPLIT_KIND_WORD = /^(masks?|idx|index|indices|ids?|nodes?|splits?|set|\d+)$/;
