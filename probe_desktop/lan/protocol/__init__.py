"""What hosts and guests say to each other. See docs/development/protocol.md."""
