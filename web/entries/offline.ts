import { mountControl } from "../offline/control";

const host = document.querySelector("save-offline");
if (host) mountControl(host, new URL(".", import.meta.url).href);
