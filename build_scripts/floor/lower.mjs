// Adds to a style sheet what the oldest browsers need in place of its newer features.

import postcss from "postcss";

/** A value that old browsers drop, and what to declare before it. */
const PLAINER = [
  [/./, /(\d)[dsl]v([hw])\b/g, "$1v$2"],
  [/^overflow/, /\bclip\b/g, "hidden"],
  [/^content$/, /\s*\/\s*""$/g, ""],
  [/^(align|justify)-/, /\bsafe /g, ""],
];
const MIX = /color-mix\(in srgb,[^%]*?(\d+)%,(?:[^()]|\([^()]*\))*\)/g;
const CONTAINER_UNIT = /(-?[\d.]+)cq([iwh])\b/g;
const RANGE = /\((width|height|aspect-ratio) ?([<>])=? ?([\d.]+)(\w*)\)/g;
/** A browser drops a whole rule for one selector that it does not know. */
const NEW_SELECTOR = /:has\(|:focus-visible|::backdrop|:popover-open/;

const unless = (feature) => postcss.atRule({ name: "supports", params: `not (${feature})` });

function addPlainerValue(declaration) {
  for (const [property, newer, older] of PLAINER) {
    const value = declaration.value.replace(newer, older);
    if (property.test(declaration.prop) && value !== declaration.value)
      declaration.cloneBefore({ value });
  }
}

/** A tint becomes a grey of about its strength, which suits both light and dark. */
function addGreys(rule) {
  const grey = (_, percent) => `rgba(128,128,128,${Math.min(percent * 0.016, 1).toFixed(2)})`;
  const nodes = rule.nodes
    .filter(({ value }) => value?.includes("color-mix("))
    .map((each) => each.clone({ value: each.value.replace(MIX, grey) }));
  if (nodes.length)
    rule.after(unless("color:color-mix(in srgb,red,red)").append(rule.clone({ nodes })));
}

/** web/element/containers.ts measures these variables where a browser has no such units. */
function measureContainerUnits(declaration) {
  const measured = (_, count, axis) => {
    const name = axis === "h" ? "h" : "w";
    return `calc(${count}*var(--_cq${name},1cq${name}))`;
  };
  if (!declaration.value.includes("--_cq"))
    declaration.value = declaration.value.replace(CONTAINER_UNIT, measured);
}

/** The screen stands in for a container, which on a phone is nearly as large. */
function addMediaQuery(query) {
  const bound = (_, name, sign, size, unit) =>
    `(${sign === "<" ? "max" : "min"}-${name}:${unit ? size + unit : `${Math.round(size * 100)}/100`})`;
  const params = query.params.replace(/^[\w-]+\s*/, "").replace(RANGE, bound);
  query.after(unless("container-type:size").append(query.clone({ name: "media", params })));
}

function splitSelectors(rule) {
  const newer = rule.selectors.filter((selector) => NEW_SELECTOR.test(selector));
  if (!newer.length || newer.length === rule.selectors.length) return;
  rule.cloneBefore({ selectors: rule.selectors.filter((each) => !newer.includes(each)) });
  rule.selectors = newer;
}

export function lower(css) {
  const root = postcss.parse(css);
  const all = (type) => {
    const found = [];
    root.walk((node) => void (node.type === type && found.push(node)));
    return found;
  };
  all("decl").forEach(measureContainerUnits);
  all("decl").forEach(addPlainerValue);
  all("rule").forEach(splitSelectors);
  all("rule").forEach(addGreys);
  for (const rule of all("atrule")) if (rule.name === "container") addMediaQuery(rule);
  return root.toString();
}
