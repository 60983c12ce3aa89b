// The engine's replies to `exercise` and `judge`.

export type Kind = "yes-no" | "pick" | "count" | "arrange" | "play";

export interface Hint {
  message: string;
  tiles?: string[];
  meld?: number | null;
}

export interface Scene {
  indicator?: string;
  tiles?: string[][];
  table?: string[][];
  tile?: string;
  rack?: string[];
  seen?: string[];
  picked?: string[];
}

/** Until the engine has answered, only what can be drawn from the attributes is known. */
export interface Posed {
  kind: Kind;
  position: Scene;
  choices?: string[];
  single?: boolean;
  prompt?: string;
  facts?: string[];
  moves?: string[];
  topic?: string;
  solvable?: boolean;
  message?: string;
  hints?: Hint[];
  answer?: unknown;
  explanation?: string[];
  purposes?: string[];
  melds?: string[][];
}

export interface Judgement {
  status: "right" | "wrong" | "unfinished";
  reason: string;
  explanation: string[];
  /** Absent where the answer could not be read, which is no mistake about a rule. */
  topic?: string;
  at_fault: string[];
  melds?: string[][];
}
