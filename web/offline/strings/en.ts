export const en = {
  unsaved: "Keep the lessons, tools and games on this device, to use with no connection.",
  saving: "Saving the site on this device…",
  saved: "Saved: the whole site now works with no connection.",
  outdated: "A new version of the site is ready. Your progress and games will be kept.",
  network: "The site was not saved: a download failed. Check your connection.",
  full: "The site was not saved: this device is short of space.",
  unavailable: "Saving for offline needs an https address and a browser that allows storage.",
  save: "Save for offline",
  again: "Try again",
  update: "Update now",
  remove: "Remove the saved copy",
};
