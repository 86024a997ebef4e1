"""Every message on the wire. docs/protocol.md is the reference."""
