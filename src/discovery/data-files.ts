import { unwrappedName } from '../formats/unwrap.ts';
import { CONFIG_NAMES, LOCK_NAME } from '../shared/own-files.ts';
import { baseNameOf, folderOf, foldersAbove } from '../shared/paths.ts';

/** What version 1 of the lockfile lists. It must not change. */
const FIRST_DATA_EXTENSION =
  /\.(txt|csv|tsv|dat|data|del|dict|json|jsonl|ndjson|parquet|arrow|feather|npy|npz|pkl|pickle|pt|pth|mat|h5|hdf5|safetensors|bin|inter|user|item|kg|link|ent|rel|net|nt|ttl|xlsx?|gz|zip|tgz|tar|bz2|xz|zst|7z)$/i;
const FIRST_PROJECT_FILE =
  /^(benchlint[.-].*|package(-lock)?\.json|[jt]sconfig.*\.json|biome\.json|renovate\.json|(requirements|constraints).*\.txt|cmakelists\.txt|robots\.txt|(readme|licen[cs]e|notice|changelog|third-party-notices)\.txt)$/i;

const LATER_DATA_EXTENSION =
  /\.(tab|psv|rating|negative|base|train|valid|dev|test|conllu?|bio|iob|qrels|trec|triples|edges|edgelist|mtx|libsvm|arff|n3|nq|orc|avro|tfrecords?|sqlite3?|duckdb|rds|rdata|[fi]vecs|emb|vec|rar)$/i;

/** Formats that hold nothing but rows. */
const TABLE_EXTENSION = /\.(csv|tsv|jsonl|ndjson|parquet)$/i;

/** Text with a syntax of its own, which would be misread as rows. */
const UNREAD_SYNTAX = /\.(arff|xml|sgml?|sql|ttl|n3|rdf|owl|gml|graphml|gexf)$/i;

const CODE =
  /\.(py[cix]?|pxd|ipynb|r|rmd|qmd|jl|m|v|vhdl?|[cm]?[jt]sx?|vue|njk|ejs|hbs|jinja2?|j2|liquid|fsx?|java|class|scala|clj[cs]?|hs|exs?|erl|dart|groovy|kt|go|rs|rb|pl|perl|lua|php|cs|swift|c|cc|cpp|cuh?|h|hpp|o|cmake|kts|sln|csproj|sh|bash|zsh|awk|sed|slurm|sbatch|bat|ps1|do|sas|graphql|proto|patch|so|dll|exe|jar|whl)$|(^|\/)(make|docker|proc|gem|rake|snake|pip|just)file(-[\w-]+)?$/i;
/** One side of a parallel text of programs, as in `train.java-cs.txt.java`. */
const LINES_OF_CODE = /\.txt\.\w+$/i;
/** Czech, Pashto, Polish, Somali, Tsonga and Luba end as code and pictures do. */
const LANGUAGE_OR_CODE = /\.(cs|ps|pl|so|ts|lua)$/;
const DOCUMENT =
  /\.(md|markdown|rst(\.txt)?|readme|tex|bib|bst|sty|cff|pdf|docx?|odt|rtf|pptx?|html?|s?css|png|jpe?g|gif|webp|svg|ico|e?ps|woff2?|ttf)$/i;
const SETTINGS =
  /\.(ya?ml|toml|ini|cfg|conf|config|pbtxt|prototxt|properties|lock|dvc|rproj|iml|gradle|bazel|jsonld|schema|xsd|dtd|sarif|md5|sha256|pem)$/i;
const RUN_OUTPUT = /\.(log|err|stats|ckpt|onnx|joblib|keras|tflite|fst|mdl)$/i;

/** By name: what documents a project, what its tools read, and what its training runs leave. */
const NO_DATA_NAME = new RegExp(
  [
    String.raw`readme|licen[cs]e|notice|authors|contribut(ors|ing)|citation|change(log|s)|codeowners|(copying|copyright|version|todo|.*legalcode|cc([-_ ]?(0|by|nc|sa|nd|\d\.\d))+)(\.txt)?`,
    String.raw`licen[cs]e-[\w-]+(\.\d)?|licen[cs]e_[\w-]+(\.\d)?\.txt|(.*[-_.])?(readme\d*|requirements?)([-_.].*)?\.txt|.*[-_.]licen[cs]e(s|\.txt)?|(manifest|requirements)\.in|(stats|pom)\.xml|runtime\.txt`,
    String.raw`(.*[-_.])?(config|settings|(hyper|h)?params|args)\.json|(composer|deno|codemeta|vercel|tokenizer|special_tokens_map|trainer_state)\.json|merges\.txt`,
    String.raw`(.*[-_.])?best\.pth?|(.*[-_.])?(checkpoint|ckpt)([-_.].*)?\.(pt|pth|bin|h5|tar|pkl)|(.*[-_.])?(model|optimizer|scheduler|training_args)([-_.].*)?\.(pt|pth|bin|h5|safetensors)`,
    String.raw`events\.out\.tfevents.*|.*(~|\.\w+\.bak)|icon\r|(nohup|slurm-.*)\.out|.*zone\.identifier|log\.txt|.*adj_mat\w*\.npz|pre_(filter|transform)\.pt|tokenizer([-_.].*)?\.(pkl|pickle|model)`,
  ]
    .map((name) => `^(${name})$`)
    .join('|'),
  'i',
);

/** These describe the data. They belong to the release, and hold no rows for a check to read. */
const METADATA =
  /^(datapackage|dataset_infos?|dataset_dict|dataset-metadata|data(set)?_summary|state|(.*[-_.])?(croissant|meta(data)?|schema|stat(istic)?s)|.*\.resource)\.json$|^(stat(istic)?s?|.*data_size)\.txt$/i;

const OUTPUT_FOLDER =
  /^((.*[-_])?(results?|logs?|checkpoints?|ckpts?)|runs|saved([-_]?models?)?|wandb|mlruns|tensorboard|figures|figs|plots|(v|py)env|.*\.egg-info)$/i;
const SOFTWARE_FOLDER = /^(docs?|configs?|conf|outputs|tests|__tests__|__snapshots__|fixtures)$/i;
const UNIT_TEST = /^test_.*\.py$|[_.](test|spec)\.\w+$/;
const OTHER_SPLIT = /^(train|val|dev)/i;

/** Tools keep their own state in hidden files and folders. */
export function isHidden(path: string): boolean {
  return /(^|\/)(\.|node_modules\/|__pycache__\/|__MACOSX\/|site-packages\/)/.test(path);
}

/** Whether a lockfile of version 1 would list the file even if no check read it. */
export function wasAlwaysData(path: string): boolean {
  return FIRST_DATA_EXTENSION.test(path) && !isHidden(path) && !FIRST_PROJECT_FILE.test(baseNameOf(path));
}

/** What a file is instead of data, by its name alone. */
export function nonDataKindOf(path: string): string | undefined {
  const name = baseNameOf(path);
  if (isHidden(path)) return 'hidden files';
  if (CODE.test(name) && !LINES_OF_CODE.test(name)) return 'code';
  if (DOCUMENT.test(name)) return 'documents and pictures';
  const isOfProject = [SETTINGS, RUN_OUTPUT, NO_DATA_NAME, FIRST_PROJECT_FILE].some((kind) => kind.test(name));
  return isOfProject ? 'settings, licences, logs and checkpoints' : undefined;
}

/** Whether nothing in a file's name says that it is not data. */
export function mayBeData(path: string): boolean {
  return nonDataKindOf(path) === undefined;
}

/** Whether a file that can't be read as a table is a damaged one. */
export function isNamedAsTable(path: string): boolean {
  return TABLE_EXTENSION.test(unwrappedName(path));
}

export function hasUnreadSyntax(path: string): boolean {
  return UNREAD_SYNTAX.test(unwrappedName(path));
}

/** Whether a file belongs to the release by its name, and so is checksummed even if no check reads it. */
export function isDataFile(path: string): boolean {
  return (FIRST_DATA_EXTENSION.test(path) || LATER_DATA_EXTENSION.test(path)) && mayBeData(path);
}

export function isMetadata(path: string): boolean {
  return METADATA.test(baseNameOf(path));
}

/** The folders of results, logs, docs and tests that stand beside the data. None, if they hold all the data there is. */
export function sideFolders(paths: readonly string[], translations = translationsAmong(paths)): Set<string> {
  const visible = paths.filter((path) => !isHidden(path));
  const withCode = new Set(
    visible.filter((path) => nonDataKindOf(path) === 'code' && !translations.has(path)).flatMap(foldersAbove),
  );
  const withTests = new Set(
    visible.filter((path) => CODE.test(path) && UNIT_TEST.test(baseNameOf(path))).map(folderOf),
  );
  const data = visible.filter(isDataFile);
  const entries = data.flatMap((path) => [path, ...foldersAbove(path)]);
  const withSplits = new Set(entries.filter((entry) => OTHER_SPLIT.test(baseNameOf(entry))).map(folderOf));
  const ownNames: readonly string[] = [...CONFIG_NAMES, LOCK_NAME];
  const releases = new Set(visible.filter((path) => ownNames.includes(baseNameOf(path))).map(folderOf));

  function isSide(folder: string): boolean {
    const [name, parent] = [baseNameOf(folder), folderOf(folder)];
    if (releases.has(folder)) return false;
    if (OUTPUT_FOLDER.test(name)) return true;
    if (/^test(_?data)?$/i.test(name) && withSplits.has(parent)) return false;
    if (/^test_?data$/i.test(name)) return withTests.has(parent);
    return /^test$/i.test(name) ? withCode.has(folder) : SOFTWARE_FOLDER.test(name) && withCode.has(parent);
  }

  const side = new Set([...new Set(visible.flatMap(foldersAbove))].filter(isSide));
  const hasOtherData = data.some((path) => !isMetadata(path) && !foldersAbove(path).some((folder) => side.has(folder)));
  return hasOtherData ? side : new Set();
}

/** Those that are a translation and no code, since they have a side such as `train.en` beside them. */
export function translationsAmong(paths: readonly string[]): Set<string> {
  const sides = paths.filter((path) => /\.([a-z]{2}|eng)$/.test(path) && mayBeData(path) && !isDataFile(path));
  const stems = new Set(sides.map((path) => path.replace(/\.\w+$/, '')));
  return new Set(paths.filter((path) => LANGUAGE_OR_CODE.test(path) && stems.has(path.replace(LANGUAGE_OR_CODE, ''))));
}

/** The files that discovery looks at: of any extension, but no code, docs, results, logs, checkpoints or fixtures. */
export function candidatesAmong(paths: readonly string[]): string[] {
  const translations = translationsAmong(paths);
  return outsideSideFolders(paths, translations).filter((path) => mayBeData(path) || translations.has(path));
}

export function outsideSideFolders(paths: readonly string[], translations?: Set<string>): string[] {
  const side = sideFolders(paths, translations);
  return paths.filter((path) => !foldersAbove(path).some((folder) => side.has(folder)));
}
