// Inlined in each page's head. It keeps Material working where Material alone would not.
import "./lazy-search";
import "./search-scroll";
// Last, since it keeps some clicks from later listeners.
import "./first-anchors";

declare const COURSE_PAGES: string[];
declare const __md_scope: URL;

// Material navigates instantly only to addresses in sitemap.xml, which hold the port and path
// of `site_url`. Give it the pages at the address that the site is really served from.
const parse = DOMParser.prototype.parseFromString;
DOMParser.prototype.parseFromString = function (text, type) {
  const parsed = parse.call(this, text, type);
  const root = parsed.documentElement;
  if (root.localName === "urlset") {
    root.replaceChildren();
    for (const page of COURSE_PAGES) {
      const entry = root.appendChild(parsed.createElement("url"));
      entry.appendChild(parsed.createElement("loc")).append(new URL(page, __md_scope).href);
    }
  }
  return parsed;
};

// Where the browser blocks storage, merely reading it throws, and that stops Material's script.
for (const name of ["localStorage", "sessionStorage"] as const) {
  try {
    window[name].getItem("");
  } catch (blocked) {
    const refuse = () => {
      throw blocked;
    };
    const empty = { length: 0, getItem: () => null, removeItem() {}, setItem: refuse };
    Object.defineProperty(window, name, { value: empty });
  }
}
