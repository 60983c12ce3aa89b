"""axe-core's checks of WCAG 2.2 AA."""

from build_scripts.project import ROOT

SOURCE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
WCAG = ("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa")
# The only rules whose outcome a change of colours or of width can alter.
LOOKS = ("color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable")
RUN = """async (runOnly) => {
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"], preload: false});
    return violations.flatMap(({id, nodes}) =>
        nodes.slice(0, 3).map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""


def violations(page, checks=WCAG):
    if not page.evaluate("'axe' in window"):
        page.context.new_cdp_session(page).send("Runtime.evaluate", {"expression": SOURCE})
    return page.evaluate(RUN, list(checks))
