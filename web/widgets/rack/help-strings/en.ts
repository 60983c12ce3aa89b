export const en = {
  noMoreHints: "No more hints. Try it, or ask for the answer.",
  unseen: "Under each tile: how many of it are unseen.",
  mostPoints: "Most points in runs and sets",
  mostPairs: "Most pairs",
  wouldOpen: "Draws that would open",
  melds: "Finished melds",
  wouldHelp: "Draws that would help",
  bestDiscard: "Best discard",
  yourDiscard: "Your discard",
  wins: "wins",
  distance: (away: number, outs: number) =>
    `${away} away, ${outs} ${outs === 1 ? "tile helps" : "tiles help"}`,
  noneBetter: "No discard is better than yours.",
  better: "There is a better discard.",
  ranking: "Every discard, best first. Tap one to try it.",
  away: "Tiles from a win",
  outs: "Unseen tiles that help",
};
