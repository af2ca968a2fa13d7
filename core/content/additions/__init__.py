"""The creatures, gear, spells and fight rules that a pack or a seed adds to a catalogue."""
