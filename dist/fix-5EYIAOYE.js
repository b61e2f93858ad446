import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  lockOf
} from "./chunk-DSA6TKZT.js";
import {
  lockText
} from "./chunk-ZZ7TWJ63.js";
import {
  idsByName,
  mappingText,
  refuseUnsafeOutput,
  withStaging,
  writeChunks
} from "./chunk-3XHCFB47.js";
import "./chunk-E7LYREJL.js";
import {
  audit,
  auditSource,
  isRenumberable,
  partsToRenumber,
  planRenumbering
} from "./chunk-VYU267UG.js";
import "./chunk-BPYT4AGQ.js";
import {
  findSameData
} from "./chunk-QNVZVEEQ.js";
import "./chunk-CEDDLTOH.js";
import "./chunk-EVBTPVWF.js";
import {
  Cells,
  ListRow,
  integerCode,
  listDialectOf,
  openRelease,
  rowsDialectOf,
  splitRow
} from "./chunk-D34KBUII.js";
import "./chunk-JLFEZYK7.js";
import {
  openSource
} from "./chunk-MX6JPQZU.js";
import "./chunk-SGH77IWX.js";
import {
  unwrappedName
} from "./chunk-V5EDCHGJ.js";
import "./chunk-QHCJLFQX.js";
import "./chunk-MU4DX2CQ.js";
import {
  mappingName
} from "./chunk-YW2MIIVZ.js";
import "./chunk-ZQOTNQYN.js";
import "./chunk-C7RRNALL.js";
import {
  pathOf
} from "./chunk-E7NKYF5O.js";
import "./chunk-ZVFRIKJ3.js";
import "./chunk-BYWRAV34.js";
import "./chunk-RKHJZ6VJ.js";
import "./chunk-SL3PI5SC.js";
import "./chunk-G327IBVG.js";
import "./chunk-4OSIWGCT.js";
import {
  isSkippedFolder
} from "./chunk-TJ556MQM.js";
import {
  TOOL
} from "./chunk-VGSFXXRS.js";
import {
  isError
} from "./chunk-YBT27MJO.js";
import "./chunk-ZVJR33EM.js";
import {
  LOCK_NAME,
  REPAIR_RECORD_NAME
} from "./chunk-NWXYK2TZ.js";
import "./chunk-PNCR7D2G.js";
import "./chunk-CEGW7JFQ.js";
import {
  Tally
} from "./chunk-HUUOIJPZ.js";
import {
  encodingOf,
  peekBytes,
  withoutUtf16
} from "./chunk-4FU4FMTK.js";
import {
  NONE
} from "./chunk-JPHKBJNO.js";
import {
  baseNameOf,
  folderOf
} from "./chunk-5UTDECC3.js";
import "./chunk-SWDVQTA7.js";
import {
  Problem,
  placeText
} from "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  quoted
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/repair/fix.ts
import { join as join2 } from "node:path";

// src/repair/plan.ts
var MOST_DOUBTS_LISTED = 100;
function refusalOver({ count, examples }) {
  const cause = `Nothing was written, because renumbering would mean guessing in ${counted(count, "place")}:`;
  const problem = new Problem(cause, "Mend those rows by hand, and run it again.");
  problem.details.push(...examples.map((example) => `${placeText(example)}  ${example.message}`));
  if (count > examples.length) problem.details.push(`and ${figure(count - examples.length)} more`);
  return problem;
}
function mappingPath(name) {
  return `mappings/${name}`;
}
function plannedSet(set, newIds, moved, release) {
  const entities = release.data.space(set.alignment.entities);
  const beside = release.dataPaths().filter((path2) => folderOf(path2) === set.folder);
  const withCopies = (part) => beside.filter((path2) => unwrappedName(path2) === unwrappedName(pathOf({ part }))).map((path2) => [path2, part]);
  const rewritten = new Map([set.alignment.entities.part, set.graph.part].flatMap(withCopies));
  const understood = release.sets.filter(({ layout }) => layout === "kgat" || layout === "matrices");
  const known = new Set(
    [...understood.flatMap(({ parts }) => parts), ...release.mappings.map(({ part }) => part)].flatMap(
      ({ paths }) => paths
    )
  );
  const path = mappingPath(mappingName({ set, space: set.alignment.entities }));
  return {
    set,
    entities,
    newIds,
    moved,
    rewritten,
    unread: beside.filter((file) => !known.has(file) && !rewritten.has(file)),
    mapping: { path, old: entities, newIds }
  };
}
async function mappingsWithin({ sets }, release) {
  const mappings = [];
  for (const role of ["users", "items"]) {
    const [first, ...others] = sets.filter((set) => set[role]?.nameColumn);
    for (const set of others) {
      for (const { part } of [first[role], set[role]]) await release.load(part);
      const old = release.data.space(first[role]);
      const newIds = idsByName(old, release.data.space(set[role]));
      if (newIds.some((id) => id !== NONE))
        mappings.push({ path: mappingPath(mappingName({ set, space: set[role] }, first)), old, newIds });
    }
  }
  return mappings;
}
async function planRepair(release) {
  const doubts = new Tally(release.data.codebook, MOST_DOUBTS_LISTED);
  const sets = [];
  for (const set of release.sets.filter(isRenumberable)) {
    for (const part of partsToRenumber(set)) await release.load(part);
    const renumbering = planRenumbering(set, release.data, new Tally(release.data.codebook, MOST_DOUBTS_LISTED));
    if (renumbering.state === "refused") doubts.absorb(renumbering.doubts);
    if (renumbering.state === "planned") sets.push(plannedSet(set, renumbering.newIds, renumbering.moved, release));
  }
  if (doubts.count > 0) throw refusalOver(doubts);
  const betweenSets = [];
  for (const group of (await findSameData(release, (part) => release.load(part))).sameData)
    betweenSets.push(...await mappingsWithin(group, release));
  return { sets, betweenSets };
}

// src/repair/record.ts
function changesOf({ sets, betweenSets }) {
  return {
    renumbered: sets.map(({ set, entities, moved, rewritten, unread }) => ({
      set: set.name,
      entities: entities.rows,
      moved,
      rewritten: [...rewritten.keys()],
      copiedUnread: unread
    })),
    mappings: [...sets.map(({ mapping }) => mapping), ...betweenSets].map(({ path }) => path)
  };
}
function recordOf(changes, before, after) {
  const side = ({ digest, files }) => ({
    digest,
    files: files.map(({ path, bytes, sha256 }) => ({ path, bytes, sha256 }))
  });
  return { version: 1, tool: TOOL, ...changes, input: side(before), output: side(after) };
}

// src/repair/verify.ts
function unproven(cause, path) {
  return new Problem(
    `Nothing was written, because the result did not verify: ${cause}`,
    "The input is untouched. Please report this, with the first lines of the files.",
    path === void 0 ? void 0 : { path }
  );
}
function keepsNames({ entities, newIds }, space, data) {
  const written = data.space(space);
  return written.rows === entities.rows && entities.names.every((name, row) => written.nameOf(newIds[row]) === name);
}
function keepsFacts({ set, entities, newIds }, edges, data) {
  const [before, after] = [data.edges(set.graph), data.edges(edges)];
  const renumbered = (id, at) => at === 1 ? id : newIds[entities.byId.rowOf(id)];
  return before.rows === after.rows && before.columns.every((column, at) => column.every((id, row) => after.columns[at][row] === renumbered(id, at)));
}
async function proveSameFacts(plan, written) {
  const { data } = written;
  for (const planned of plan.sets) {
    const { alignment, graph } = planned.set;
    for (const [path, original] of planned.rewritten) {
      const part = { ...original, paths: [path] };
      await written.load(part);
      const isSame = original === graph.part ? keepsFacts(planned, { ...graph, part }, data) : keepsNames(planned, { ...alignment.entities, part }, data);
      if (!isSame || data.content(part).badRows.count > 0)
        throw unproven("it doesn't hold the same facts by name as the input.", path);
      data.release(part);
    }
  }
}
function requireSoundOutput(plan, before, after) {
  const [obstacle] = after.obstacles;
  if (obstacle) throw unproven(obstacle.message);
  const mappings = [...plan.sets.map(({ mapping }) => mapping), ...plan.betweenSets].map(({ path }) => path);
  const broken = after.checks.filter(isError).find(
    ({ rule, set, subject }) => rule === "identity/item-is-entity" ? plan.sets.some((planned) => planned.set.name === set) : mappings.includes(subject)
  );
  if (broken) throw unproven(`${broken.rule} fails. ${broken.message}`);
  const checksums = new Map(after.files.map(({ path, sha256 }) => [path, sha256]));
  const isMeant = (path) => mappings.includes(path) || plan.sets.some(({ rewritten }) => rewritten.has(path));
  const changed = before.files.find(({ path, sha256 }) => !isMeant(path) && checksums.get(path) !== sha256);
  if (changed) throw unproven("it changed while it was being copied.", changed.path);
}

// src/repair/write-release.ts
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";

// src/repair/edit-lines.ts
var LINE_END = /\r{0,2}\n|\r|\x1a$/g;
var SNIFFED_BYTES = 512;
function encode(text, { name }) {
  if (name === "utf-8") return text;
  const units = Buffer.from(text.toString(), "utf16le");
  return name === "utf-16be" ? units.swap16() : units;
}
async function* wholeLines(chunks) {
  let rest = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    let end = bytes.length;
    while (bytes[end - 1] === 13) end--;
    while (end > 0 && bytes[end - 1] !== 10 && bytes[end - 1] !== 13) end--;
    yield bytes.subarray(0, end);
    rest = bytes.subarray(end);
  }
  yield rest;
}
async function* editLines(file, path, edit) {
  const [head, chunks] = await peekBytes(file, SNIFFED_BYTES);
  const encoding = encodingOf(head);
  yield Buffer.from(head.subarray(0, encoding.markBytes));
  let number = 0;
  for await (const block of wholeLines(withoutUtf16(chunks, path))) {
    const text = block.toString("latin1");
    const lineEnd = new RegExp(LINE_END);
    const pieces = [];
    let copied = 0;
    for (let start = 0; start < block.length; ) {
      const found = lineEnd.exec(text);
      const end = found?.index ?? block.length;
      const edited = edit(block.subarray(start, end), ++number);
      if (edited) {
        pieces.push(block.subarray(copied, start), edited);
        copied = end;
      }
      start = found ? lineEnd.lastIndex : end;
    }
    yield encode(Buffer.concat([...pieces, block.subarray(copied)]), encoding);
  }
}
function withId(line, start, end, id) {
  const [, before = "", after = ""] = /^([\s"]*)\d+((?:[.,]0*)?[\s"]*)$/.exec(line.toString("latin1", start, end)) ?? [];
  return Buffer.concat([line.subarray(0, start), Buffer.from(before + id + after, "latin1"), line.subarray(end)]);
}

// node_modules/fflate/esm/index.mjs
import { createRequire } from "module";
var require2 = createRequire("/");
var _a;
var Worker;
var isMarkedAsUntransferable;
try {
  _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
} catch (e) {
}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flm = /* @__PURE__ */ hMap(flt, 9, 0);
var fdm = /* @__PURE__ */ hMap(fdt, 5, 0);
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var wbits = function(d, p, v) {
  v <<= p & 7;
  var o = p / 8 | 0;
  d[o] |= v;
  d[o + 1] |= v >> 8;
};
var wbits16 = function(d, p, v) {
  v <<= p & 7;
  var o = p / 8 | 0;
  d[o] |= v;
  d[o + 1] |= v >> 8;
  d[o + 2] |= v >> 16;
};
var hTree = function(d, mb) {
  var t = [];
  for (var i2 = 0; i2 < d.length; ++i2) {
    if (d[i2])
      t.push({ s: i2, f: d[i2] });
  }
  var s = t.length;
  var t2 = t.slice();
  if (s <= 1) {
    var c = s && t[0].s;
    var v = new u8(c + 1);
    v[c] = 1;
    return { t: v, l: 1 };
  }
  t.sort(function(a, b) {
    return a.f - b.f;
  });
  t.push({ s: -1, f: 25001 });
  var l = t[0], r = t[1], i0 = 0, i1 = 1, i22 = 2;
  t[0] = { s: -1, f: l.f + r.f, l, r };
  while (i1 != s - 1) {
    l = t[t[i0].f < t[i22].f ? i0++ : i22++];
    r = t[i0 != i1 && t[i0].f < t[i22].f ? i0++ : i22++];
    t[i1++] = { s: -1, f: l.f + r.f, l, r };
  }
  var maxSym = t2[0].s;
  for (var i2 = 1; i2 < s; ++i2) {
    if (t2[i2].s > maxSym)
      maxSym = t2[i2].s;
  }
  var tr = new u16(maxSym + 1);
  var mbt = ln(t[i1 - 1], tr, 0);
  if (mbt > mb) {
    var i2 = 0, dt = 0;
    var lft = mbt - mb, cst = 1 << lft;
    t2.sort(function(a, b) {
      return tr[b.s] - tr[a.s] || a.f - b.f;
    });
    for (; i2 < s; ++i2) {
      var i2_1 = t2[i2].s;
      if (tr[i2_1] > mb) {
        dt += cst - (1 << mbt - tr[i2_1]);
        tr[i2_1] = mb;
      } else
        break;
    }
    dt >>= lft;
    while (dt > 0) {
      var i2_2 = t2[i2].s;
      if (tr[i2_2] < mb)
        dt -= 1 << mb - tr[i2_2]++ - 1;
      else
        ++i2;
    }
    for (; i2 >= 0 && dt; --i2) {
      var i2_3 = t2[i2].s;
      if (tr[i2_3] == mb) {
        --tr[i2_3];
        ++dt;
      }
    }
    mbt = mb;
  }
  return { t: new u8(tr), l: mbt };
};
var ln = function(n, l, d) {
  return n.s == -1 ? Math.max(ln(n.l, l, d + 1), ln(n.r, l, d + 1)) : l[n.s] = d;
};
var lc = function(c) {
  var s = c.length;
  while (s && !c[--s])
    ;
  var cl = new u16(++s);
  var cli = 0, cln = c[0], cls = 1;
  var w = function(v) {
    cl[cli++] = v;
  };
  for (var i2 = 1; i2 <= s; ++i2) {
    if (c[i2] == cln && i2 != s)
      ++cls;
    else {
      if (!cln && cls > 2) {
        for (; cls > 138; cls -= 138)
          w(32754);
        if (cls > 2) {
          w(cls > 10 ? cls - 11 << 5 | 28690 : cls - 3 << 5 | 12305);
          cls = 0;
        }
      } else if (cls > 3) {
        w(cln), --cls;
        for (; cls > 6; cls -= 6)
          w(8304);
        if (cls > 2)
          w(cls - 3 << 5 | 8208), cls = 0;
      }
      while (cls--)
        w(cln);
      cls = 1;
      cln = c[i2];
    }
  }
  return { c: cl.subarray(0, cli), n: s };
};
var clen = function(cf, cl) {
  var l = 0;
  for (var i2 = 0; i2 < cl.length; ++i2)
    l += cf[i2] * cl[i2];
  return l;
};
var wfblk = function(out, pos, dat) {
  var s = dat.length;
  var o = shft(pos + 2);
  out[o] = s;
  out[o + 1] = s >> 8;
  out[o + 2] = out[o] ^ 255;
  out[o + 3] = out[o + 1] ^ 255;
  for (var i2 = 0; i2 < s; ++i2)
    out[o + i2 + 4] = dat[i2];
  return (o + 4 + s) * 8;
};
var wblk = function(dat, out, final, syms, lf, df, eb, li, bs, bl, p) {
  wbits(out, p++, final);
  ++lf[256];
  var _a2 = hTree(lf, 15), dlt = _a2.t, mlb = _a2.l;
  var _b2 = hTree(df, 15), ddt = _b2.t, mdb = _b2.l;
  var _c = lc(dlt), lclt = _c.c, nlc = _c.n;
  var _d = lc(ddt), lcdt = _d.c, ndc = _d.n;
  var lcfreq = new u16(19);
  for (var i2 = 0; i2 < lclt.length; ++i2)
    ++lcfreq[lclt[i2] & 31];
  for (var i2 = 0; i2 < lcdt.length; ++i2)
    ++lcfreq[lcdt[i2] & 31];
  var _e = hTree(lcfreq, 7), lct = _e.t, mlcb = _e.l;
  var nlcc = 19;
  for (; nlcc > 4 && !lct[clim[nlcc - 1]]; --nlcc)
    ;
  var flen = bl + 5 << 3;
  var ftlen = clen(lf, flt) + clen(df, fdt) + eb;
  var dtlen = clen(lf, dlt) + clen(df, ddt) + eb + 14 + 3 * nlcc + clen(lcfreq, lct) + 2 * lcfreq[16] + 3 * lcfreq[17] + 7 * lcfreq[18];
  if (bs >= 0 && flen <= ftlen && flen <= dtlen)
    return wfblk(out, p, dat.subarray(bs, bs + bl));
  var lm, ll, dm, dl;
  wbits(out, p, 1 + (dtlen < ftlen)), p += 2;
  if (dtlen < ftlen) {
    lm = hMap(dlt, mlb, 0), ll = dlt, dm = hMap(ddt, mdb, 0), dl = ddt;
    var llm = hMap(lct, mlcb, 0);
    wbits(out, p, nlc - 257);
    wbits(out, p + 5, ndc - 1);
    wbits(out, p + 10, nlcc - 4);
    p += 14;
    for (var i2 = 0; i2 < nlcc; ++i2)
      wbits(out, p + 3 * i2, lct[clim[i2]]);
    p += 3 * nlcc;
    var lcts = [lclt, lcdt];
    for (var it = 0; it < 2; ++it) {
      var clct = lcts[it];
      for (var i2 = 0; i2 < clct.length; ++i2) {
        var len = clct[i2] & 31;
        wbits(out, p, llm[len]), p += lct[len];
        if (len > 15)
          wbits(out, p, clct[i2] >> 5 & 127), p += clct[i2] >> 12;
      }
    }
  } else {
    lm = flm, ll = flt, dm = fdm, dl = fdt;
  }
  for (var i2 = 0; i2 < li; ++i2) {
    var sym = syms[i2];
    if (sym > 255) {
      var len = sym >> 18 & 31;
      wbits16(out, p, lm[len + 257]), p += ll[len + 257];
      if (len > 7)
        wbits(out, p, sym >> 23 & 31), p += fleb[len];
      var dst = sym & 31;
      wbits16(out, p, dm[dst]), p += dl[dst];
      if (dst > 3)
        wbits16(out, p, sym >> 5 & 8191), p += fdeb[dst];
    } else {
      wbits16(out, p, lm[sym]), p += ll[sym];
    }
  }
  wbits16(out, p, lm[256]);
  return p + ll[256];
};
var deo = /* @__PURE__ */ new i32([65540, 131080, 131088, 131104, 262176, 1048704, 1048832, 2114560, 2117632]);
var et = /* @__PURE__ */ new u8(0);
var dflt = function(dat, lvl, plvl, pre, post, st) {
  var s = st.z == null ? dat.length : st.z;
  var o = new u8(pre + s + 5 * (1 + Math.ceil(s / 7e3)) + post);
  var w = o.subarray(pre, o.length - post);
  var lst = st.l;
  var pos = (st.r || 0) & 7, wi = st.w || 0;
  if (lvl) {
    if (pos)
      w[0] = st.r >> 3;
    var opt = deo[lvl - 1];
    var n = opt >> 13, c = opt & 8191;
    var msk_1 = (1 << plvl) - 1;
    var prev = st.p || new u16(32768), head = st.h || new u16(msk_1 + 1);
    var bs1_1 = Math.ceil(plvl / 3), bs2_1 = 2 * bs1_1;
    var hsh = function(i3) {
      return (dat[i3] ^ dat[i3 + 1] << bs1_1 ^ dat[i3 + 2] << bs2_1) & msk_1;
    };
    var syms = new i32(25e3);
    var lf = new u16(288), df = new u16(32);
    var lc_1 = 0, eb = 0, i2 = st.i || 0, li = 0, bs = wi;
    for (; i2 + 2 < s; ++i2) {
      var hv = hsh(i2);
      var imod = i2 & 32767, pimod = head[hv];
      prev[imod] = pimod;
      head[hv] = imod;
      if (wi <= i2) {
        var rem = s - i2;
        if ((lc_1 > 7e3 || li > 24576) && (rem > 423 || !lst)) {
          pos = wblk(dat, w, 0, syms, lf, df, eb, li, bs, i2 - bs, pos);
          li = lc_1 = eb = 0, bs = i2;
          for (var j = 0; j < 286; ++j)
            lf[j] = 0;
          for (var j = 0; j < 30; ++j)
            df[j] = 0;
        }
        var l = 2, d = 0, ch_1 = c, dif = imod - pimod & 32767;
        if (rem > 2 && hv == hsh(i2 - dif)) {
          var maxn = Math.min(n, rem) - 1;
          var maxd = Math.min(32767, i2);
          var ml = Math.min(258, rem);
          while (dif <= maxd && --ch_1 && imod != pimod) {
            if (dat[i2 + l] == dat[i2 + l - dif]) {
              var nl = 0;
              for (; nl < ml && dat[i2 + nl] == dat[i2 + nl - dif]; ++nl)
                ;
              if (nl > l) {
                l = nl, d = dif;
                if (nl > maxn)
                  break;
                var mmd = Math.min(dif, nl - 2);
                var md = 0;
                for (var j = 0; j < mmd; ++j) {
                  var ti = i2 - dif + j & 32767;
                  var pti = prev[ti];
                  var cd = ti - pti & 32767;
                  if (cd > md)
                    md = cd, pimod = ti;
                }
              }
            }
            imod = pimod, pimod = prev[imod];
            dif += imod - pimod & 32767;
          }
        }
        if (d) {
          syms[li++] = 268435456 | revfl[l] << 18 | revfd[d];
          var lin = revfl[l] & 31, din = revfd[d] & 31;
          eb += fleb[lin] + fdeb[din];
          ++lf[257 + lin];
          ++df[din];
          wi = i2 + l;
          ++lc_1;
        } else {
          syms[li++] = dat[i2];
          ++lf[dat[i2]];
        }
      }
    }
    for (i2 = Math.max(i2, wi); i2 < s; ++i2) {
      syms[li++] = dat[i2];
      ++lf[dat[i2]];
    }
    pos = wblk(dat, w, lst, syms, lf, df, eb, li, bs, i2 - bs, pos);
    if (!lst) {
      st.r = pos & 7 | w[pos / 8 | 0] << 3;
      pos -= 7;
      st.h = head, st.p = prev, st.i = i2;
    }
  } else {
    var z = Math.max(s, wi + lst);
    for (var i2 = wi; i2 < z; i2 += 65535) {
      var e = i2 + 65535;
      if (e >= s) {
        w[pos / 8 | 0] = lst;
        e = s;
      }
      pos = wfblk(w, pos + 1, dat.subarray(i2, e));
    }
    st.i = s;
  }
  return slc(o, 0, pre + shft(pos) + post);
};
var crct = /* @__PURE__ */ (function() {
  var t = new Int32Array(256);
  for (var i2 = 0; i2 < 256; ++i2) {
    var c = i2, k = 9;
    while (--k)
      c = (c & 1 && -306674912) ^ c >>> 1;
    t[i2] = c;
  }
  return t;
})();
var crc = function() {
  var c = -1;
  return {
    p: function(d) {
      var cr = c;
      for (var i2 = 0; i2 < d.length; ++i2)
        cr = crct[cr & 255 ^ d[i2]] ^ cr >>> 8;
      c = cr;
    },
    d: function() {
      return ~c;
    }
  };
};
var dopt = function(dat, opt, pre, post, st) {
  if (!st) {
    st = { l: 1 };
    if (opt.dictionary) {
      var dict = opt.dictionary.subarray(-32768);
      var newDat = new u8(dict.length + dat.length);
      newDat.set(dict);
      newDat.set(dat, dict.length);
      dat = newDat;
      st.w = dict.length;
    }
  }
  return dflt(dat, opt.level == null ? 6 : opt.level, opt.mem == null ? st.l ? Math.ceil(Math.max(8, Math.min(13, Math.log(dat.length))) * 1.5) : 20 : 12 + opt.mem, pre, post, st);
};
var mrg = function(a, b) {
  var o = {};
  for (var k in a)
    o[k] = a[k];
  for (var k in b)
    o[k] = b[k];
  return o;
};
var wbytes = function(d, b, v) {
  for (; v; ++b)
    d[b] = v, v >>>= 8;
};
var wbytes8 = function(d, b, v) {
  for (; v; ++b)
    v -= d[b] = v % 256, v /= 256;
};
var gzh = function(c, o) {
  var fn = o.filename;
  c[0] = 31, c[1] = 139, c[2] = 8, c[8] = o.level < 2 ? 4 : o.level == 9 ? 2 : 0, c[9] = 3;
  if (o.mtime != 0)
    wbytes(c, 4, Math.floor(new Date(o.mtime || Date.now()) / 1e3));
  if (fn) {
    c[3] = 8;
    for (var i2 = 0; i2 <= fn.length; ++i2)
      c[i2 + 10] = fn.charCodeAt(i2);
  }
};
var gzhl = function(o) {
  return 10 + (o.filename ? o.filename.length + 1 : 0);
};
var Deflate = /* @__PURE__ */ (function() {
  function Deflate2(opts, cb) {
    if (typeof opts == "function")
      cb = opts, opts = {};
    this.ondata = cb;
    this.o = opts || {};
    this.s = { l: 0, z: 0 };
    this.b = new u8(98304);
    if (this.o.dictionary) {
      var dict = this.o.dictionary.subarray(-32768);
      this.b.set(dict);
      this.s.z = this.s.w = dict.length;
    }
  }
  Deflate2.prototype.p = function(c, f) {
    this.ondata(dopt(c, this.o, 0, 0, this.s), f);
  };
  Deflate2.prototype.push = function(chunk, final) {
    if (!this.ondata)
      err(5);
    if (this.s.l)
      err(4);
    var endLen = chunk.length + this.s.z;
    if (endLen > this.b.length) {
      if (endLen > 2 * this.b.length - 32768) {
        var newBuf = new u8(endLen & -32768);
        newBuf.set(this.b.subarray(0, this.s.z));
        this.b = newBuf;
      }
      var split = this.b.length - this.s.z;
      this.b.set(chunk.subarray(0, split), this.s.z);
      this.s.z = this.b.length;
      this.p(this.b, false);
      this.b.set(this.b.subarray(-32768));
      this.b.set(chunk.subarray(split), 32768);
      this.s.z = chunk.length - split + 32768;
      this.s.i = 32766, this.s.w = 32768;
    } else {
      this.b.set(chunk, this.s.z);
      this.s.z += chunk.length;
    }
    this.s.l = final & 1;
    if (this.s.z > this.s.w + 8191 || final) {
      this.p(this.b, final || false);
      this.s.w = this.s.i, this.s.i -= 2;
    }
    if (final) {
      this.s = this.o = { l: 1 };
      this.b = et;
    }
  };
  Deflate2.prototype.flush = function(sync) {
    if (!this.ondata)
      err(5);
    if (this.s.l)
      err(4);
    this.p(this.b, false);
    this.s.w = this.s.i, this.s.i -= 2;
    if (sync) {
      var c = new u8(6);
      c[0] = this.s.r >> 3;
      var ep = wfblk(c, (this.s.r & 7) + 1, et);
      this.s.r = 0;
      this.ondata(c.subarray(0, ep >> 3), false);
    }
  };
  return Deflate2;
})();
var Gzip = /* @__PURE__ */ (function() {
  function Gzip2(opts, cb) {
    this.c = crc();
    this.l = 0;
    this.v = 1;
    Deflate.call(this, opts, cb);
  }
  Gzip2.prototype.push = function(chunk, final) {
    this.c.p(chunk);
    this.l += chunk.length;
    Deflate.prototype.push.call(this, chunk, final);
  };
  Gzip2.prototype.p = function(c, f) {
    var raw = dopt(c, this.o, this.v && gzhl(this.o), f && 8, this.s);
    if (this.v)
      gzh(raw, this.o), this.v = 0;
    if (f)
      wbytes(raw, raw.length - 8, this.c.d()), wbytes(raw, raw.length - 4, this.l);
    this.ondata(raw, f);
  };
  Gzip2.prototype.flush = function(sync) {
    Deflate.prototype.flush.call(this, sync);
  };
  return Gzip2;
})();
var te = typeof TextEncoder != "undefined" && /* @__PURE__ */ new TextEncoder();
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}
function strToU8(str, latin1) {
  if (latin1) {
    var ar_1 = new u8(str.length);
    for (var i2 = 0; i2 < str.length; ++i2)
      ar_1[i2] = str.charCodeAt(i2);
    return ar_1;
  }
  if (te)
    return te.encode(str);
  var l = str.length;
  var ar = new u8(str.length + (str.length >> 1));
  var ai = 0;
  var w = function(v) {
    ar[ai++] = v;
  };
  for (var i2 = 0; i2 < l; ++i2) {
    if (ai + 5 > ar.length) {
      var n = new u8(ai + 8 + (l - i2 << 1));
      n.set(ar);
      ar = n;
    }
    var c = str.charCodeAt(i2);
    if (c < 128 || latin1)
      w(c);
    else if (c < 2048)
      w(192 | c >> 6), w(128 | c & 63);
    else if (c > 55295 && c < 57344)
      c = 65536 + ((c & 1023) << 10) | str.charCodeAt(++i2) & 1023, w(240 | c >> 18), w(128 | c >> 12 & 63), w(128 | c >> 6 & 63), w(128 | c & 63);
    else
      w(224 | c >> 12), w(128 | c >> 6 & 63), w(128 | c & 63);
  }
  return slc(ar, 0, ai);
}
var dbf = function(l) {
  return l == 1 ? 3 : l < 6 ? 2 : l == 9 ? 1 : 0;
};
var exfl = function(ex) {
  var le = 0;
  if (ex) {
    for (var k in ex) {
      var l = ex[k].length;
      le += l + 4;
    }
  }
  if (le > 65535)
    err(9);
  return le;
};
var z64es = function(su, sc, lh) {
  return Math.max(su, sc, lh) > 4294967295 ? lh < 0 ? 20 : 28 : 0;
};
var wzh = function(d, b, f, fn, u, c, ce, co) {
  var fl2 = fn.length, col = co && co.length;
  var ex = f.extra, su = f.size;
  if (ex && ex[1])
    err(9);
  wbytes(d, b, ce >= 0 ? 33639248 : 67324752), b += 4;
  if (ce >= 0)
    d[b++] = 20, d[b++] = f.os;
  d[b] = 20, b += 2;
  d[b++] = f.flag << 1 | (c < 0 && 8), d[b++] = u && 8;
  d[b++] = f.compression, d[b++] = f.compression >> 8;
  var dt = new Date(f.mtime == null ? Date.now() : f.mtime), y = dt.getFullYear() - 1980;
  if (y < 0 || y > 119)
    err(10);
  wbytes(d, b, y << 25 | dt.getMonth() + 1 << 21 | dt.getDate() << 16 | dt.getHours() << 11 | dt.getMinutes() << 5 | dt.getSeconds() >> 1), b += 4;
  if (c >= 0) {
    var z64s = z64es(su, c, ce);
    if (z64s) {
      var z64e = new u8(z64s - 4);
      ex = mrg(ex || {}, { 1: z64e });
      wbytes8(z64e, 0, su);
      wbytes8(z64e, 8, c);
      if (ce >= 0) {
        wbytes8(z64e, 16, ce);
        ce = 4294967295;
      }
      su = c = 4294967295;
    }
    wbytes(d, b, f.crc);
    wbytes(d, b + 4, c);
    wbytes(d, b + 8, su);
  }
  wbytes(d, b + 12, fl2);
  wbytes(d, b + 14, exfl(ex)), b += 16;
  if (ce >= 0) {
    wbytes(d, b, col);
    wbytes(d, b + 6, f.attrs);
    wbytes(d, b + 10, ce), b += 14;
  }
  d.set(fn, b);
  b += fl2;
  for (var k in ex) {
    var exf = ex[k], l = exf.length;
    wbytes(d, b, +k);
    wbytes(d, b + 2, l);
    d.set(exf, b + 4), b += 4 + l;
  }
  if (col)
    d.set(co, b), b += col;
  return b;
};
var zfl = function(c, e) {
  return c > 65535 || e > 4294967295 ? 98 : 22;
};
var wzf = function(o, b, p, c, d, e) {
  if (c > 65535 || e > 4294967295) {
    wbytes(o, b, 101075792);
    o[b + 4] = 44;
    o[b + 12] = o[b + 14] = 45;
    wbytes8(o, b + 24, c);
    wbytes8(o, b + 32, c);
    wbytes8(o, b + 40, d);
    wbytes8(o, b + 48, e);
    wbytes(o, b + 56, 117853008);
    wbytes8(o, b + 64, b + p);
    o[b + 72] = 1;
    c = 65535, d = e = 4294967295, b += 76;
  }
  wbytes(o, b, 101010256);
  wbytes(o, b + 8, c);
  wbytes(o, b + 10, c);
  wbytes(o, b + 12, d);
  wbytes(o, b + 16, e);
};
var ZipPassThrough = /* @__PURE__ */ (function() {
  function ZipPassThrough2(filename) {
    this.filename = filename;
    this.c = crc();
    this.size = 0;
    this.compression = 0;
  }
  ZipPassThrough2.prototype.process = function(chunk, final) {
    this.ondata(null, chunk, final);
  };
  ZipPassThrough2.prototype.push = function(chunk, final) {
    if (!this.ondata)
      err(5);
    this.c.p(chunk);
    this.size += chunk.length;
    if (final)
      this.crc = this.c.d();
    this.process(chunk, final || false);
  };
  return ZipPassThrough2;
})();
var ZipDeflate = /* @__PURE__ */ (function() {
  function ZipDeflate2(filename, opts) {
    var _this = this;
    if (!opts)
      opts = {};
    ZipPassThrough.call(this, filename);
    this.d = new Deflate(opts, function(dat, final) {
      _this.ondata(null, dat, final);
    });
    this.compression = 8;
    this.flag = dbf(opts.level);
  }
  ZipDeflate2.prototype.process = function(chunk, final) {
    try {
      this.d.push(chunk, final);
    } catch (e) {
      this.ondata(e, null, null);
    }
  };
  ZipDeflate2.prototype.push = function(chunk, final) {
    ZipPassThrough.prototype.push.call(this, chunk, final);
  };
  return ZipDeflate2;
})();
var Zip = /* @__PURE__ */ (function() {
  function Zip2(cb) {
    this.ondata = cb;
    this.u = [];
    this.d = 1;
  }
  Zip2.prototype.add = function(file) {
    var _this = this;
    if (!this.ondata)
      err(5);
    try {
      if (this.d & 2)
        err(4 + (this.d & 1) * 8);
      var f = strToU8(file.filename), fl_1 = f.length;
      var com = file.comment, o = com && strToU8(com), ol = o ? o.length : 0;
      var u = fl_1 != file.filename.length || o && com.length != ol;
      var hl_1 = fl_1 + exfl(file.extra) + 30;
      if (fl_1 > 65535)
        err(11);
      if (ol > 65535)
        err(15);
      var header = new u8(hl_1);
      wzh(header, 0, file, f, u, -1, -1);
      var chks_1 = [header];
      var pAll_1 = function() {
        for (var _i = 0, chks_2 = chks_1; _i < chks_2.length; _i++) {
          var chk = chks_2[_i];
          _this.ondata(null, chk, false);
        }
        chks_1 = [];
      };
      var tr_1 = this.d;
      this.d = 0;
      var ind_1 = this.u.length;
      var uf_1 = mrg(file, {
        f,
        u,
        o,
        t: function() {
          if (file.terminate)
            file.terminate();
        },
        r: function() {
          pAll_1();
          if (tr_1) {
            var nxt = _this.u[ind_1 + 1];
            if (nxt)
              mt(nxt.r);
            else
              _this.d = 1;
          }
          tr_1 = 1;
        }
      });
      var cl_1 = 0;
      file.ondata = function(err2, dat, final) {
        if (err2) {
          _this.ondata(err2, dat, final);
          _this.terminate();
        } else {
          cl_1 += dat.length;
          chks_1.push(dat);
          if (final) {
            var z64 = Math.max(cl_1, file.size) > 4294967295;
            var dd = new u8(z64 ? 24 : 16);
            wbytes(dd, 0, 134695760);
            wbytes(dd, 4, file.crc);
            wbytes8(dd, 8, cl_1);
            wbytes8(dd, z64 ? 16 : 12, file.size);
            chks_1.push(dd);
            uf_1.c = cl_1, uf_1.b = hl_1 + cl_1 + dd.length, uf_1.crc = file.crc, uf_1.size = file.size;
            if (tr_1)
              uf_1.r();
            tr_1 = 1;
          } else if (tr_1)
            pAll_1();
        }
      };
      this.u.push(uf_1);
    } catch (e) {
      this.ondata(e, null, null);
    }
  };
  Zip2.prototype.end = function() {
    var _this = this;
    if (this.d & 2) {
      this.ondata(err(4 + (this.d & 1) * 8, 0, 1), null, null);
      return;
    }
    if (this.d)
      this.e();
    else
      this.u.push({
        r: function() {
          if (!(_this.d & 1))
            return;
          _this.u.splice(-1, 1);
          _this.e();
        },
        t: function() {
        }
      });
    this.d = 3;
  };
  Zip2.prototype.e = function() {
    var bt = 0, l = 0, tl = 0, p = 0;
    for (var _i = 0, _a2 = this.u; _i < _a2.length; _i++) {
      var f = _a2[_i];
      tl += 46 + f.f.length + exfl(f.extra) + z64es(f.size, f.c, p) + (f.o ? f.o.length : 0), p += f.b;
    }
    var out = new u8(tl + zfl(this.u.length, p));
    for (var _b2 = 0, _c = this.u; _b2 < _c.length; _b2++) {
      var f = _c[_b2];
      bt = wzh(out, bt, f, f.f, f.u, f.c, l, f.o), l += f.b;
    }
    wzf(out, bt, p, this.u.length, tl, l);
    this.ondata(null, out, true);
    this.d = 2;
  };
  Zip2.prototype.terminate = function() {
    for (var _i = 0, _a2 = this.u; _i < _a2.length; _i++) {
      var f = _a2[_i];
      f.t();
    }
    this.d = 2;
  };
  return Zip2;
})();
var mt = typeof queueMicrotask == "function" ? queueMicrotask : typeof setTimeout == "function" ? setTimeout : function(fn) {
  fn();
};

// src/repair/repack.ts
var ZIP_TIME = new Date(1980, 0, 2);
async function* repack(chunks, originalStart, entryName) {
  const ready = [];
  let packer;
  if (originalStart[0] === 31 && originalStart[1] === 139)
    packer = new Gzip({ mtime: 0 }, (packed) => ready.push(packed));
  else if (Buffer.from(originalStart).toString("latin1", 0, 4) === "PK") {
    const zip = new Zip((error, packed) => {
      if (error) throw error;
      ready.push(packed);
    });
    const entry = Object.assign(new ZipDeflate(entryName), { mtime: ZIP_TIME });
    zip.add(entry);
    zip.end();
    packer = entry;
  } else return yield* chunks;
  for await (const chunk of chunks) {
    packer.push(chunk, false);
    yield* ready.splice(0);
  }
  packer.push(new Uint8Array(0), true);
  yield* ready;
}

// src/repair/rewrite.ts
async function triplesEdit(path, { columns }, { files, codebook, newIdOf }) {
  const dialect = rowsDialectOf(await files.peek(path), columns);
  const entityCells = [dialect.cellOf[0], dialect.cellOf[2]].sort((left, right) => right - left);
  const cells = new Cells();
  return (line, number) => {
    if (number <= dialect.preamble.lines) return void 0;
    splitRow(cells, dialect, line, 0, line.length);
    let edited;
    for (const cell of cells.count === dialect.width ? entityCells : []) {
      const [start, end] = [cells.starts[cell], cells.ends[cell]];
      const id = integerCode(line, start, end, codebook);
      if (newIdOf(id) !== id) edited = withId(edited ?? line, start, end, codebook.text(newIdOf(id)));
    }
    return edited;
  };
}
async function listEdit(path, reading, { files, codebook, newIdOf }) {
  const dialect = listDialectOf(await files.peek(path), reading, codebook);
  const onMovedRows = (use) => {
    const row = new ListRow(dialect, codebook);
    return (line, number) => number > dialect.preamble.lines && row.parse(line, 0, line.length) && newIdOf(row.id) !== row.id ? use(line, row) : void 0;
  };
  const indexEnd = (line) => dialect.indexColumn ? line.indexOf(dialect.delimiter) : 0;
  const arrivals = /* @__PURE__ */ new Map();
  const collect = onMovedRows((line, { id, idStart, idEnd }) => {
    arrivals.set(newIdOf(id), withId(line, idStart, idEnd, codebook.text(newIdOf(id))).subarray(indexEnd(line)));
    return void 0;
  });
  await files.open(path, async ({ chunks }) => {
    for await (const _ of editLines(chunks, path, collect)) ;
  });
  return onMovedRows((line, { id }) => Buffer.concat([line.subarray(0, indexEnd(line)), arrivals.get(id)]));
}

// src/repair/write-release.ts
async function firstBytesOf(files, path) {
  for await (const chunk of files.read(path)) return Uint8Array.from(chunk.subarray(0, 4));
  return new Uint8Array(0);
}
function editFor(path, { reading }, { entities, newIds }, { files, data }) {
  const rewriting = {
    files,
    codebook: data.codebook,
    newIdOf: (id) => newIds[entities.byId.rowOf(id)] ?? id
  };
  if (reading.format === "id-list") return listEdit(path, reading, rewriting);
  if (reading.format === "rows") return triplesEdit(path, reading, rewriting);
  throw new Error(`${path} has the format ${reading.format}, which holds no entity IDs`);
}
function modeOf({ source }, path) {
  try {
    return statSync(join(source.label, path)).mode & 73 ? 511 : void 0;
  } catch {
    return void 0;
  }
}
function skippedFoldersOf({ label, files }) {
  if (!existsSync(label) || !statSync(label).isDirectory()) return [];
  const folders = new Set(files.map(({ path }) => folderOf(path)));
  for (const folder of folders) folders.add(folderOf(folder));
  return [...folders].flatMap(
    (folder) => readdirSync(join(label, folder), { withFileTypes: true }).filter((entry) => entry.isDirectory() && isSkippedFolder(entry.name)).map(({ name }) => posix.join(folder, name))
  ).sort();
}
async function writeRelease(release, plan, folder, progress) {
  const { files, data } = release;
  for (const { path } of files.source.files.filter(({ refused }) => !refused)) {
    progress?.(`Writing ${path}`);
    const planned = plan.sets.find(({ rewritten }) => rewritten.has(path));
    if (!planned) {
      await writeChunks(join(folder, path), files.read(path), modeOf(files, path));
      continue;
    }
    const edit = await editFor(path, planned.rewritten.get(path), planned, release);
    const start = await firstBytesOf(files, path);
    await files.open(
      path,
      ({ chunks, name }) => writeChunks(join(folder, path), repack(editLines(chunks, path, edit), start, baseNameOf(name)))
    );
  }
  for (const { path, old, newIds } of [...plan.sets.map(({ mapping }) => mapping), ...plan.betweenSets]) {
    await writeChunks(join(folder, path), mappingText(old, newIds, data.codebook));
  }
}

// src/repair/fix.ts
async function auditWhole(source, options) {
  const report = await auditSource(source, options);
  const [obstacle] = report.obstacles;
  if (obstacle) throw new Problem(obstacle.message, obstacle.remedy);
  return report;
}
function refuseIfNothingIsMended({ checks }, plan) {
  const misaligned = checks.filter(isError).find(({ rule }) => rule === "identity/item-is-entity");
  if (!misaligned || plan.sets.length > 0) return;
  throw new Problem(
    `${quoted(misaligned.set)} is misaligned, but it is a table, and only graphs are renumbered.`,
    misaligned.nextStep
  );
}
async function fill(folder, release, plan, before, options) {
  await writeRelease(release, plan, folder, options.progress);
  const output = await openSource(folder);
  await proveSameFacts(plan, await openRelease(output, options, release.data));
  if (before.checks.some(({ rule, status }) => rule === "provenance/checksums" && status === "passed")) {
    await writeChunks(join2(folder, LOCK_NAME), [lockText(await lockOf(await openRelease(output, options)))]);
  }
  const after = await audit(folder, options);
  requireSoundOutput(plan, before, after);
  if (after.digest !== before.digest || !release.files.get(REPAIR_RECORD_NAME)) {
    await writeChunks(join2(folder, REPAIR_RECORD_NAME), [
      `${JSON.stringify(recordOf(changesOf(plan), before, after), null, 2)}
`
    ]);
  }
  return after;
}
async function fix(address, { out, dryRun, ...options }) {
  if (out === void 0 && !dryRun)
    throw new Problem("There is no folder to write to.", "Name one with --out, or see the plan with --dry-run.");
  if (out !== void 0) refuseUnsafeOutput(out, address);
  const source = await openSource(address, options);
  try {
    const before = await auditWhole(source, options);
    const release = await openRelease(source, options);
    const plan = await planRepair(release);
    refuseIfNothingIsMended(before, plan);
    const result = {
      ...changesOf(plan),
      notCopied: source.files.filter(({ refused }) => refused).map(({ path }) => path),
      skippedFolders: skippedFoldersOf(source),
      replacedMappings: plan.sets.map(({ mapping }) => mapping.path).filter((path) => release.files.get(path))
    };
    if (out === void 0 || dryRun) return result;
    const report = await withStaging(out, (folder) => fill(folder, release, plan, before, options));
    return { ...result, report: { ...report, source: out } };
  } finally {
    await source.close();
  }
}
export {
  fix
};
