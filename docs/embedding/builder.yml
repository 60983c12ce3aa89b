builder: {widget: builder}
