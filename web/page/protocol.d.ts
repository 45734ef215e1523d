// Written by `python -m tools.protocol` from pygame_rules/app. Don't edit it.
// biome-ignore-all format: it is generated.

export type Clock = { now: number; time: number; zone: number };

export type Device = { url: string; site: string; embedded: boolean; single_file: boolean; apart_from_browser: boolean; reduced_motion: boolean; upright: boolean; touch: boolean; can_share: boolean };

export type PageEvent =
  | { type: "hover"; at: [number, number] | null }
  | { type: "click"; at: [number, number] }
  | { type: "tap"; at: [number, number] }
  | { type: "drag"; origin: [number, number]; at: [number, number]; fingertip: number }
  | { type: "press"; key: string }
  | { type: "spotlight"; seat: number | null }
  | { type: "explain"; at: [number, number] }
  | { type: "cancel" }
  | { type: "key"; key: string }
  | { type: "confirm" }
  | { type: "typed"; text: string }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "step"; by: number }
  | { type: "view"; move: number }
  | { type: "auto-play" }
  | { type: "ask-hint" }
  | { type: "retry" }
  | { type: "pause" }
  | { type: "resume" }
  | { type: "toggle-art" }
  | { type: "tick" }
  | { type: "start"; device: Device; stored: Record<string, string> | null; file_names: string[] }
  | { type: "navigated"; url: string; reloaded: boolean; view: string | null }
  | { type: "device-changed"; device: Device }
  | { type: "stored"; changes: Record<string, string | null>; whole: boolean }
  | { type: "saving"; works: boolean }
  | { type: "fetched"; name: string; content: string | null }
  | { type: "offline-copy"; state: "unavailable" | "failed" | "ready" }
  | { type: "protected"; granted: boolean }
  | { type: "update-waiting" }
  | { type: "refused"; reason: string }
  | { type: "go-home" }
  | { type: "quick-play"; game: string }
  | { type: "new-puzzle"; kind: string; level: string }
  | { type: "daily-puzzle"; day: string }
  | { type: "open-saved"; code: string }
  | { type: "next-game"; level: string }
  | { type: "play-on" }
  | { type: "delete"; code: string }
  | { type: "undelete" }
  | { type: "show-saved"; page: number }
  | { type: "save-list" }
  | { type: "load-list"; text: string; size: number }
  | { type: "open-setup"; game: string }
  | { type: "open-dialog"; name: "open" | "settings" | "record" | "calendar" | "puzzles" | "menu" | "seats" | "moves" | "points" | "text" | "share" | "embed" | "pictures" | "art" }
  | { type: "close-dialog"; discard: boolean }
  | { type: "edit"; fields: Record<string, string> }
  | { type: "submit"; fields: Record<string, string> }
  | { type: "open-analysis"; purpose: "review" | "explore" | "annotate" }
  | { type: "open-lesson"; game: string; number: number | null }
  | { type: "open-editor" }
  | { type: "protect" }
  | { type: "toggle"; setting: "preview" | "aids" | "sound" }
  | { type: "set-theme"; theme: "auto" | "light" | "dark" }
  | { type: "toggle-panel" }
  | { type: "dismiss" }
  | { type: "passed"; how: "shared" | "copied" | "failed"; text: string; sends: string }
  | { type: "export"; subject: "position" | "game" | "art"; form: "svg" | "png" | "print" }
  | { type: "apply-update" }
  | { type: "go-to"; path: number[] }
  | { type: "analysis"; action: "best-moves" | "better-move" | "try-again" | "answer" | "next-mistake" | "leave" }
  | { type: "annotate"; action: "begin" | "end" | "marking" | "question" | "promote" | "delete" }
  | { type: "judge"; judgement: string }
  | { type: "write"; where: string; text: string }
  | { type: "set-mover"; seat: number }
  | { type: "use-position"; purpose: "play" | "explore" | "annotate" };

export type Effect =
  | { type: "address"; code: string; view: string; push: boolean }
  | { type: "store"; changes: Record<string, string | null> }
  | { type: "fetch"; name: string }
  | { type: "clear"; id: string }
  | { type: "select"; id: string }
  | { type: "download"; name: string; media_type: string; text: string }
  | { type: "png"; name: string; svg: string; long_side: number; chunk: number[] }
  | { type: "print"; svg: string }
  | { type: "sound"; semitones: number[]; voice: "knock" | "chime" }
  | { type: "persist" }
  | { type: "reload" }
  | { type: "log"; text: string };
