export const en = {
  yourMeld: "Your meld",
  empty: "Tap tiles to put them here",
  howTo: "Tap tiles to build a meld. Tap one on the table to take it back.",
  type: "Type the tiles",
};
