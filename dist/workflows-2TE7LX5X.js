import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-MWVHHI2E.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// src/init/workflows.ts
var import_yaml = __toESM(require_dist(), 1);

// examples/workflows/nightly.yml
var nightly_default = "# A file of its own, since GitHub switches off a scheduled workflow after 60 idle days.\nname: benchlint nightly\n\non:\n  schedule:\n    - cron: '23 3 * * *'\n  workflow_dispatch:\n\npermissions:\n  contents: read\n  issues: write\n\nconcurrency: benchlint-nightly\n\njobs:\n  audit:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          lfs: true\n          fetch-depth: 0\n      - id: cache\n        uses: actions/cache/restore@v5\n        with:\n          path: ~/.cache/benchlint\n          key: benchlint-\n      # Audits every version of `published` in benchlint.yml, or the checkout if that is not set.\n      - id: audit\n        uses: OWNER/benchlint@v1\n        with:\n          hf-token: ${{ secrets.HF_TOKEN }}\n      - if: ${{ !cancelled() && !endsWith(steps.cache.outputs.cache-matched-key, steps.audit.outputs.digest) }}\n        uses: actions/cache/save@v5\n        with:\n          path: ~/.cache/benchlint\n          key: benchlint-${{ steps.audit.outputs.digest }}\n";

// examples/workflows/pull-request.yml
var pull_request_default = "name: benchlint\n\n# No `paths:` filter: it would leave a required check pending. The Action sees for itself whether data changed.\non:\n  pull_request:\n  merge_group:\n\npermissions:\n  contents: read\n  pull-requests: write\n\nconcurrency:\n  group: ${{ github.workflow }}-${{ github.ref }}\n  cancel-in-progress: true\n\njobs:\n  audit:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v5\n        with:\n          lfs: true\n      - uses: OWNER/benchlint@v1\n";

// src/init/workflows.ts
var TEMPLATES = { "benchlint.yml": pull_request_default, "benchlint-nightly.yml": nightly_default };
function auditing(template, folder) {
  if (folder === ".") return template;
  const document = (0, import_yaml.parseDocument)(template);
  (0, import_yaml.visit)(document, {
    Map(_, step) {
      if (String(step.get("uses")).includes("/benchlint@")) step.setIn(["with", "path"], folder);
    }
  });
  return document.toString({ lineWidth: 0 });
}
function workflowsFor(folder) {
  return Object.entries(TEMPLATES).map(([name, template]) => [name, auditing(template, folder)]);
}
export {
  workflowsFor
};
