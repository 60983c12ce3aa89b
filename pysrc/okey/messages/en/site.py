"""Serving and exporting the site."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "serving": "Okey School is at {address} (stop it with Ctrl+C)",
    "exported": "The site is in {path}. Upload that folder to any static host.",
    "missing": "This installation has no site: it is a checkout, or was built without Node. Install the wheel, or install again with Node 20 or later at hand. In a checkout, run “python build_scripts/dev.py serve”, or “… build”.",
    "bad-port": "There is no port {port}: choose one from 0 to {most}.",
    "port-taken": "Port {port} is in use, or is not allowed. Choose another with --port.",
    "bad-host": "{host:typed} is not an address of this computer.",
    "not-a-folder": "{path:typed} is a file, not a folder.",
    "not-empty": "{path:typed} holds other files, so nothing was written. Name a new folder, or add --force.",
    "unwritable": "The folder {path:typed} cannot be written to.",
    "disk-full": "The disk is full, so the copy in {path:typed} is not complete.",
}
