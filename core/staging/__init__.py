"""Pictures and sound around the story."""
