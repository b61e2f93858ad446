name: benchlint
description: Audits a benchmark data release, and fails the build when item i is not entity i.
branding:
  icon: check-square
  color: green

inputs:
  path:
    description: The folder that holds the release, from the workspace. An archive or the address of a published version works too.
    default: .
  config:
    description: The config file, from the workspace. Without it, `benchlint.yml` in the audited folder is used if there is one.
  base:
    description: The earlier version to compare with, as any source, such as a folder, `git:v1` or a published version. It must be readable. Without it, a pull request is compared with the commit that it is merged into.
  github-token:
    description: Lists the changed files, fetches the base, and posts the comment, which needs `pull-requests` write permission.
    default: ${{ github.token }}
  comment:
    description: When to start a comment on a pull request. One of `always`, `on-failure` and `never`.
    default: always
  fail-on:
    description: Which findings fail the step. One of `error`, `new`, `warning` and `never`. With `new`, errors that the base has too don't. An incomplete audit always fails it.
    default: error
  published:
    description: Addresses whose every version a scheduled or manual run audits, one a line. Replaces `published` in the config.
  hf-token:
    description: A Hugging Face token, for private or gated datasets.
  saved-report:
    description: A JSON report to publish in place of an audit, or several to merge, one a line or as a folder. On `workflow_run` it is posted to the pull request.
  command:
    description: A command of the command line to run in place of an audit, such as `baseline data --controls`. Of the other inputs, only the tokens apply to it.

outputs:
  verdict:
    description: One of `pass`, `fail` and `incomplete`.
  checks:
    description: How many checks were planned. It is 0 when a pull request leaves the release untouched.
  failed:
    description: How many checks failed with the severity `error`.
  violations:
    description: The violations of those checks, summed.
  digest:
    description: The release's digest, a SHA-256 over its files' paths and checksums. Empty when no file was read.
  report:
    description: The path of the JSON report.
  html:
    description: The path of the report as one HTML page, with the map of the files and a plot of each join.
  sarif:
    description: The path of the report as SARIF, for code scanning.
  junit:
    description: The path of the report as JUnit XML.
  violations-csv:
    description: The path of a CSV file with every violation. Empty for a nightly audit and a saved report.
  stdout:
    description: What `command` printed. It is the only output of such a step.

runs:
  using: node24
  main: dist/action.js
