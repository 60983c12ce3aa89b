sheet:
  widget: score
  save-as: evening
