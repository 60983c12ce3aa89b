"""Arabic, model-translated."""
