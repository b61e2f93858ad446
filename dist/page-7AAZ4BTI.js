import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  nameOf
} from "./chunk-WG4IF45H.js";
import "./chunk-VACM46Y2.js";
import {
  scoreText,
  shareText,
  signedText
} from "./chunk-OESO3OVD.js";
import "./chunk-CZCEG2OL.js";
import "./chunk-VXW6BCC3.js";
import "./chunk-BCM53VV6.js";
import "./chunk-V5EDCHGJ.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-CEGW7JFQ.js";
import "./chunk-HUUOIJPZ.js";
import "./chunk-4FU4FMTK.js";
import "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  listed
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/experiments/rankings/page.ts
function orderingsTable(title, orderings) {
  const rows = orderings.map(({ first, second, leadBefore, leadAfter, reversedSeeds, seeds }) => [
    nameOf(first),
    nameOf(second),
    signedText(leadBefore),
    signedText(leadAfter),
    `${figure(reversedSeeds.length)} of ${figure(seeds)}`
  ]);
  const header = ["Ahead before", "Behind before", "Lead before", "Lead after", "Seeds reversed"];
  return { title, table: { header, rows, figures: [2, 3, 4] } };
}
function notesOf({ orderings, carriedOver, added, withoutSharedSeed }) {
  const names = (sides) => listed(sides.map(nameOf));
  const oneSeed = orderings.filter(({ seeds }) => seeds === 1).length;
  return [
    ...withoutSharedSeed.map((sides) => `Not compared, with no seed in common: ${names(sides)}. Run the same seeds.`),
    carriedOver.length > 0 ? `Only in the first table, so taken as unchanged: ${names(carriedOver)}.` : "",
    added.length > 0 ? `Only in the second table, so left out: ${names(added)}.` : "",
    oneSeed > 0 ? `With one seed, noise can reverse an ordering. That applies to ${figure(oneSeed)} of them.` : ""
  ].filter(Boolean);
}
function rankingsPage(rankings) {
  const { changes, orderings } = rankings;
  const always = orderings.filter(({ reverses }) => reverses === "every-seed");
  const sometimes = orderings.filter(({ reverses }) => reverses === "some-seeds");
  const changed = changes.filter((change) => change.changed).length;
  const rows = changes.map((change) => [
    nameOf(change),
    figure(change.seeds),
    scoreText(change.before),
    scoreText(change.after),
    change.changed ? signedText(change.change) : "none",
    change.changed ? shareText(change.relative) : ""
  ]);
  const header = ["Configuration", "Seeds", "Before", "After", "Change", "Relative"];
  const reversed = `${figure(always.length)} of ${counted(orderings.length, "ordering")} reversed in every seed`;
  return [
    { heading: `${reversed}, and ${figure(sometimes.length)} in some` },
    {
      paragraph: `${figure(changed)} of ${counted(changes.length, "configuration")} changed. Scores are means over seeds.`
    },
    { table: { header, rows, figures: [1, 2, 3, 4, 5] } },
    orderingsTable("Reversed in every seed", always),
    orderingsTable("Reversed in some seeds", sometimes),
    { title: "Notes", points: notesOf(rankings) }
  ];
}
export {
  rankingsPage
};
