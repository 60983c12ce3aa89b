"""What each choice is worth, from what one seat can see."""
