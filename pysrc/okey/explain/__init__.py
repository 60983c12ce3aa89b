"""Every sentence about a solver's answer, a game or a choice. `advice` puts the odds in words."""
