"""Turkish, model-translated."""
