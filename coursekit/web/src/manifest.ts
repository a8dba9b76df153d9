// What the build tells the page about the course. Written by staging/assets.py and manifest.py.
import { fetchJson } from "./fetching";
import type { Addresses } from "./python/protocol";

export interface CoursePage {
  url: string;
  title: string;
  goals: string[];
  cells: string[];
}

interface Manifest {
  id: string;
  checkSeconds: number;
  live: string;
  pages: CoursePage[];
  exercises: Record<string, { checks: string; solution: string }>;
  explorers: Record<string, string>;
  sheets: Record<string, { file: string; items: string[] }>;
  completions: string;
  python: Omit<Addresses, "root">;
}

export const manifest = (globalThis as unknown as { coursekit: Manifest }).coursekit;

/** The site's root. Every script lies in assets/course/<bundle>/. */
export const siteRoot = new URL("../../../", import.meta.url);

export function pageAt(href: string): CoursePage | undefined {
  const path = (url: string) => new URL(url, siteRoot).pathname.replace(/index\.html$/, "");
  return manifest.pages.find((page) => path(page.url) === path(href));
}

/** The kind of a goal. Its anchor in the page is the kind, a hyphen and the id. */
export function kindOf(id: string): "exercise" | "sheet" | "quiz" {
  if (Object.hasOwn(manifest.exercises, id)) return "exercise";
  return Object.hasOwn(manifest.sheets, id) ? "sheet" : "quiz";
}

const downloads = new Map<string, Promise<unknown>>();

/** Download a course file once. A failed download is tried again by the next call. */
export function loadJson<T>(path: string): Promise<T> {
  const download = downloads.get(path) ?? fetchJson(new URL(path, siteRoot));
  downloads.set(path, download);
  download.catch(() => downloads.delete(path));
  return download as Promise<T>;
}
