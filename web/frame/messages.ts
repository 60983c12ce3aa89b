// What `embed/` and `resize.js` say to each other. Sites may pin one and not the other.

/** From the frame, whenever its content changes height. */
export interface HeightMessage {
  okey: "height";
  v: 1;
  height: number;
}

/** From the host: it will follow the frame's height. */
export interface FollowMessage {
  okey: "follow";
  v: 1;
}
