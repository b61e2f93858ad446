import { columnGapOf, type FileMap } from './file-map.ts';
import { INK, isAlarming, STATES } from './states.ts';

const SPACING = { nodeSpacing: 12, padding: 6, subGraphTitleMargin: { top: 2, bottom: 14 } };

/** All but letters, digits and the punctuation between them. `www.` would start a link. */
const MARKUP = /(?<=www)\.|(?<![\p{L}\d])[._/-]|[._/-](?![\p{L}\d])|[^\p{L}\d._/-]/giu;

/** Mermaid reads a label as Markdown and as HTML. What is written as a character's code is neither. */
function label(text: string): string {
  return text.replace(MARKUP, (character) => `#${character.codePointAt(0)};`);
}

/** The source of a flowchart, which GitHub draws. */
export function mermaidOf(map: FileMap, hasLabels: boolean): string {
  const { boxes, arrows, frames } = map;
  const styles = Object.entries(STATES).flatMap(([state, { fill, stroke }]) => {
    const boxNames = boxes.flatMap((box, at) => (box.state === state ? `f${at}` : []));
    const arrowNumbers = arrows.flatMap((arrow, at) => (arrow.state === state ? at : []));
    return [
      ...(boxNames.length > 0
        ? [`classDef ${state} fill:${fill},stroke:${stroke},color:${INK}`, `class ${boxNames.join()} ${state}`]
        : []),
      ...(arrowNumbers.length > 0 ? [`linkStyle ${arrowNumbers.join()} stroke:${stroke}`] : []),
    ];
  });
  return [
    `%%{init: ${JSON.stringify({ flowchart: { ...SPACING, rankSpacing: columnGapOf(map) } })}}%%`,
    'flowchart LR',
    ...boxes.map(({ lines }, at) => `f${at}["${lines.map(label).join('<br>') || ' '}"]`),
    // Mermaid stacks them from the bottom, and the gravest belongs at the top.
    ...frames
      .toReversed()
      .flatMap(({ title, boxes: inside }, at) => [
        `subgraph folder${at}["${label(title)}"]`,
        'direction LR',
        ...inside.map((box) => `f${box}`),
        'end',
        `style folder${at} fill:none,stroke:${STATES.unverified.stroke}`,
      ]),
    ...arrows.map(
      ({ from, to, state }) => `f${from} ${isAlarming(state) ? `==>${hasLabels ? `|${state}|` : ''}` : '-->'} f${to}`,
    ),
    ...styles,
  ].join('\n');
}
