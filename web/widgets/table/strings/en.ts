export const en = {
  rejoin: "Back to the example",
  howToFollow: "Press Next step to follow the example, or move the tiles yourself.",
};
