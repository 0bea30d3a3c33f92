"""Tables on the local network: messages, the host, guests and discovery. See docs/development/protocol.md."""
