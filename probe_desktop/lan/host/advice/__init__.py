"""The story, the dictionary and the coach, for a guest that has none. All of it from that seat's view."""
