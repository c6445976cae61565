// The shapes that pass between the page, its worker and the library in `web/src/studio.rs`.

/** A class plan's keys, with values as typed. */
type Options = { group?: Options[] } & Record<string, unknown>;

/** A value and its label. */
type Choice = [unknown, string];

/** An option as the form shows it. A `column` of 0 means that a group cannot have its own. */
interface Field {
  key: string;
  section: string;
  label: string;
  column: number;
  is_flag: boolean;
  is_number: boolean;
  choices: Choice[];
  default: unknown;
  rivals: string[];
}

interface Description {
  strings: Record<string, string>;
  lessons: { name: string; keys: string[]; is_replay: boolean }[];
  fields: Field[];
  features: Choice[];
  first_pair: [string, string];
  in_use: string[];
  has_bank: boolean;
}

interface Preview {
  documents: { title: string; file: string; facts: string; how: string }[];
  document: number;
  page: number;
  pages: number;
  label: string;
  svg: string;
  groups: number;
  notes: string[];
  only: string | null;
}

interface BankCheck {
  summary: string;
  remarks: string[];
  pairs: { names: string[]; plays_well: boolean; verdict: string[]; map: number[][] }[];
}

interface ReplayStep {
  step: { steps: number; start: string; title: string; remark: string; alt: string };
  svg: string;
}

interface Attachment {
  name: string;
  message: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What each action answers. */
interface Answers {
  start: { lesson: string; options: Options; banner: string };
  describe: Description;
  preview: Preview;
  check: BankCheck | null;
  replay: ReplayStep;
  load: Options;
  use_built_in: Options;
  link: Options;
  font: Attachment;
  pdf: Attachment;
  zip: Attachment;
  save_plan: Attachment;
  starter: Attachment;
}

interface Question {
  id: number;
  request: Record<string, unknown>;
  files?: File[];
}

interface Reply {
  id: number;
  result?: unknown;
  error?: string;
}

/** What wasm-bindgen defines ahead of the worker's own code. */
declare const wasm_bindgen: {
  (options: { module_or_path: Response }): Promise<unknown>;
  ask(request: string): string;
  attachment(): Uint8Array | undefined;
};

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
