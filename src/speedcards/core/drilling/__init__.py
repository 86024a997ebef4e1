"""The parts of a drill that every game shares."""
