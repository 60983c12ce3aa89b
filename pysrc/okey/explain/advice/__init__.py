"""The coach at the table: hints, warnings and the review. All judge from one seat's position."""
