builder: {widget: builder, no-embed: true}
