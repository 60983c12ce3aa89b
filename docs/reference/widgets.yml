switches-101: {widget: switches, presets: ["101"]}
switches-14: {widget: switches, presets: [classic, traditional]}
