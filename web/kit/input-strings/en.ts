export const en = {
  pickTiles: "Pick tiles",
  readAs: "Read as",
  tapToRemove: "Tap a tile here to take it out.",
  clearAll: "Clear all",
  oneTile: "Enter one tile here.",
  example: "e.g. red 4 5 6, blue 9, okey",
  exampleMelds: "e.g. red 4 okey 6 | blue 10 11 12",
  exampleTile: "e.g. red 5",
  addMeld: "Next meld",
};
