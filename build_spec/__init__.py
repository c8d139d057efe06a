"""Makes the downloads. docs/building.md describes the commands."""
