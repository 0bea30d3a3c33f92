"""What is kept on disk: records, saved games and settings."""
